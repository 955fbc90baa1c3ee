package tex

import "strings"

// symbols are the commands that stand for one atom of a formula.
var symbols = func() map[string]atom {
	all := map[string]atom{}
	add := func(class class, pairs string) {
		for pair := range strings.FieldsSeq(pairs) {
			name, text, _ := strings.Cut(pair, "=")
			all[name] = atom{text: text, class: class}
		}
	}
	add(relation, `le=≤ leq=≤ leqslant=≤ ge=≥ geq=≥ geqslant=≥ ne=≠ neq=≠ lt=< gt=> ll=≪ gg=≫ approx=≈ equiv=≡ sim=∼ simeq=≃ cong=≅
		propto=∝ in=∈ notin=∉ ni=∋ subset=⊂ subseteq=⊆ subsetneq=⊊ supset=⊃ supseteq=⊇ mid=∣ nmid=∤ parallel=∥ perp=⊥ prec=≺ succ=≻
		preceq=⪯ succeq=⪰ to=→ rightarrow=→ longrightarrow=⟶ gets=← leftarrow=← leftrightarrow=↔ Rightarrow=⇒ Leftarrow=⇐
		Leftrightarrow=⇔ Longrightarrow=⟹ implies=⟹ iff=⟺ mapsto=↦ coloneqq=≔ bmod=mod mod=mod`)
	add(operator, `cdot=· times=× div=÷ pm=± mp=∓ oplus=⊕ otimes=⊗ odot=⊙ cup=∪ cap=∩ setminus=∖ land=∧ wedge=∧ lor=∨ vee=∨ circ=∘`)
	add(function, `sum=∑ prod=∏ int=∫ bigcup=⋃ bigcap=⋂ bigoplus=⨁ min=min max=max gcd=gcd lcm=lcm log=log ln=ln lg=lg exp=exp
		sin=sin cos=cos tan=tan arcsin=arcsin arccos=arccos arctan=arctan lim=lim det=det deg=deg dim=dim arg=arg sup=sup inf=inf Pr=Pr`)
	add(ordinary, `alpha=α beta=β gamma=γ delta=δ epsilon=ε varepsilon=ε zeta=ζ eta=η theta=θ vartheta=ϑ iota=ι kappa=κ lambda=λ mu=μ
		nu=ν xi=ξ pi=π rho=ρ sigma=σ tau=τ upsilon=υ phi=ϕ varphi=φ chi=χ psi=ψ omega=ω Gamma=Γ Delta=Δ Theta=Θ Lambda=Λ Xi=Ξ Pi=Π
		Sigma=Σ Phi=Φ Psi=Ψ Omega=Ω ell=ℓ infty=∞ emptyset=∅ varnothing=∅ partial=∂ nabla=∇ forall=∀ exists=∃ neg=¬ lnot=¬ prime=′
		angle=∠ triangle=△ square=□ degree=° ast=* star=⋆ bullet=• dagger=† checkmark=✓ uparrow=↑ downarrow=↓ backslash=\ colon=:
		clubsuit=♣ diamondsuit=♢ heartsuit=♡ spadesuit=♠ dots=… ldots=… dotsc=… cdots=⋯ dotsb=⋯ vdots=⋮ ddots=⋱
		lfloor=⌊ rfloor=⌋ lceil=⌈ rceil=⌉ langle=⟨ rangle=⟩ lbrace={ rbrace=} lbrack=[ rbrack=] vert=| lvert=| rvert=| |=‖ Vert=‖ lVert=‖ rVert=‖`)
	return all
}()

// mathAccents go on one character.
var mathAccents = map[string]string{
	"hat": "\u0302", "widehat": "\u0302", "tilde": "\u0303", "bar": "\u0304", "overline": "\u0305", "dot": "\u0307", "vec": "\u20d7",
}

var (
	superscripts = pairs("0123456789+-−=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW∘′*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ°′*")
	subscripts   = pairs("0123456789+-−=()aehijklmnoprstuvx,", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ,")
	blackboard   = pairs("CNPQRZEF", "ℂℕℙℚℝℤ𝔼𝔽")
)

func pairs(from, to string) map[rune]rune {
	mapping, targets := map[rune]rune{}, []rune(to)
	for i, r := range []rune(from) {
		mapping[r] = targets[i]
	}
	return mapping
}

// translate maps every character of a text, and reports whether it could.
func translate(text string, mapping map[rune]rune) (string, bool) {
	var translated strings.Builder
	for _, r := range text {
		to, known := mapping[r]
		if !known {
			return "", false
		}
		translated.WriteRune(to)
	}
	return translated.String(), true
}

// Superscript raises a text, or puts ^ before it if Unicode lacks one of its characters.
func Superscript(text string) string { return script("^", text, superscripts) }

// Subscript lowers a text, or puts _ before it if Unicode lacks one of its characters.
func Subscript(text string) string { return script("_", text, subscripts) }

func script(mark, text string, mapping map[rune]rune) string {
	if small, ok := translate(text, mapping); ok {
		return small
	}
	if len([]rune(text)) == 1 {
		return mark + text
	}
	return mark + "(" + text + ")"
}
