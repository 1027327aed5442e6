text = input()
print(*(max(k for k in range(end) if text[:k] == text[end - k : end]) for end in range(1, len(text) + 1)))
