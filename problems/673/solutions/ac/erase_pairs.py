# Erases adjacent pairs for as long as there are any. Of a correct string, nothing is left.
for _ in range(int(input())):
    rest = input().strip()
    while "()" in rest or "[]" in rest:
        rest = rest.replace("()", "").replace("[]", "")
    print("No" if rest else "Yes")
