"""A colon is missing."""
for line in open(0)
    print(line)
