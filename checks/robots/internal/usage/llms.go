package usage

import (
	"bytes"
	"strings"
)

// LLMsTitle returns the heading that an llms.txt must have, and reports whether
// it has one. Generators put a line of their own above it, which does no harm.
func LLMsTitle(content []byte) (string, bool) {
	for line := range strings.Lines(string(bytes.TrimPrefix(content, byteOrderMark))) {
		if title, isHeading := strings.CutPrefix(strings.TrimSpace(line), "# "); isHeading {
			return strings.TrimSpace(title), true
		}
	}
	return "", false
}
