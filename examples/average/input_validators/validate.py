import re
import sys

valid = re.fullmatch(r"(1000|\d{1,3})( (1000|\d{1,3})){0,99}\n", sys.stdin.read())
sys.exit(42 if valid else "expected one line of up to 100 numbers from 0 to 1000")
