package slack

import (
	"context"
	"strings"

	"moobot/internal/chat/transport"
)

// Check asks Slack about both tokens and the app's scopes.
func (a *Adapter) Check(ctx context.Context) []transport.Finding {
	defer a.pool.CloseIdleConnections()
	var findings []transport.Finding
	auth, err := a.api.AuthTestContext(ctx)
	switch {
	case err == nil:
		findings = append(findings, transport.Finding{Code: transport.SignedIn, Detail: auth.User + " (" + auth.Team + ")"})
		findings = append(findings, checkScopes(grantsOf(auth))...)
	case errorCode(err) == "":
		return []transport.Finding{findingFor(err)}
	default:
		findings = append(findings, transport.Finding{Code: transport.SlackBotToken, Detail: errorCode(err)})
	}
	switch _, _, err := a.api.StartSocketModeContext(ctx); {
	case err == nil:
		return append(findings, transport.Finding{Code: transport.SocketOpens})
	case errorCode(err) == "":
		return append(findings, findingFor(err))
	default:
		return append(findings, transport.Finding{Code: transport.SlackAppToken, Detail: errorCode(err)})
	}
}

// checkScopes takes the optional scopes for the manifest's age, since a token cannot read its events or tabs.
func checkScopes(granted grants) []transport.Finding {
	needed, optional := granted.missing(neededScopes...), granted.missing(optionalScopes...)
	switch {
	case len(granted) == 0:
		return nil
	case len(needed) > 0:
		return []transport.Finding{{Code: transport.SlackScopes, Detail: strings.Join(append(needed, optional...), ", ")}}
	case len(optional) > 0:
		return []transport.Finding{{Code: transport.SlackOldManifest, Detail: strings.Join(optional, ", ")}}
	}
	return []transport.Finding{{Code: transport.ScopesGranted}}
}
