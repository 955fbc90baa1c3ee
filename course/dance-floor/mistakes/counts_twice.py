def solution(shyness: list[int], invitations: int) -> int:
    dancing = invitations
    for needed in sorted(shyness):
        if needed <= dancing:
            dancing += 1
    return dancing
