def solution(words: list[str]) -> int:
    drawer: list[str] = []
    for word in words:
        sign = []
        for letter in word:
            fitting = [tile for tile in drawer if letter in tile]
            if fitting:
                drawer.remove(fitting[0])
                sign.append(fitting[0])
            else:
                pairs = [pair for pair in ("bq", "dp", "nu", "mw") if letter in pair]
                sign.append(pairs[0] if pairs else letter)
        drawer += sign
    return len(drawer)
