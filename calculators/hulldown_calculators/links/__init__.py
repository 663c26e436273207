"""Links that carry a whole input, in the characters that forums leave alone.

    calculators/heat/?v=1-CHECK&damage=5d.t4.l10.r.-cr.-ex&dr=550

Keys and values use only `a-z 0-9 - .`. CHECK is a CRC of the name and the fields, so that a link
cut short is noticed. A long query is deflated into one key, `z`.
"""
