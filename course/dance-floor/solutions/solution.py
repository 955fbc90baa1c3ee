def solution(shyness: list[int], invitations: int) -> int:
    uninvited = sorted(shyness)[: len(shyness) - invitations]
    dancing = invitations
    for needed in uninvited:
        if needed <= dancing:
            dancing += 1
    return dancing
