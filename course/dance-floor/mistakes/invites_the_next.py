def solution(shyness: list[int], invitations: int) -> int:
    dancing = 0
    for needed in sorted(shyness):
        if needed > dancing:
            if invitations == 0:
                break
            invitations -= 1
        dancing += 1
    return dancing
