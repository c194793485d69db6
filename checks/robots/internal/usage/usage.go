// Package usage reads the ways in which a site says what its content may be used
// for, and puts them in common terms. None of them changes what may be crawled.
package usage

import "strings"

// Use is something done with a site's content.
type Use string

// The uses, named as Content-Signal names them.
const (
	Search   Use = "search"
	AIInput  Use = "ai-input"
	Training Use = "ai-train"
)

// Uses lists every use.
func Uses() []Use { return []Use{Search, AIInput, Training} }

// Answer is what a site says to a use.
type Answer string

// The answers. Silence on a use is no answer.
const (
	Yes     Answer = "yes"
	No      Answer = "no"
	OnTerms Answer = "on-terms" // against payment, or for some users only
)

// Terms are a site's answers.
type Terms map[Use]Answer

// Preference is the value of a Content-Signal or Content-Usage line or header.
type Preference struct {
	// Path limits it to a part of the site. Empty means all.
	Path  string
	Terms Terms
	// Malformed is set if an item is no label=value, or a known label has a value that it cannot have.
	Malformed bool
}

// ContentSignal reads "[PATH] search=yes, ai-train=no".
func ContentSignal(value string) Preference {
	labels := map[string]Use{"search": Search, "ai-input": AIInput, "ai-train": Training}
	return preference(value, labels, map[string]Answer{"yes": Yes, "no": No})
}

// ContentUsage reads "[PATH] search=y, train-ai=n".
func ContentUsage(value string) Preference {
	return preference(value, map[string]Use{"search": Search, "train-ai": Training}, map[string]Answer{"y": Yes, "n": No})
}

// preference passes over labels that it does not know, since both vocabularies are still growing.
func preference(value string, labels map[string]Use, answers map[string]Answer) Preference {
	read := Preference{Terms: Terms{}}
	if value = strings.TrimSpace(value); strings.HasPrefix(value, "/") {
		read.Path = strings.Fields(value)[0]
		value = value[len(read.Path):]
	}
	if read.Path == "/" || read.Path == "/*" {
		read.Path = ""
	}
	for item := range strings.SplitSeq(strings.ToLower(value), ",") {
		item, _, _ = strings.Cut(item, ";")
		label, word, paired := strings.Cut(item, "=")
		use, answer := labels[strings.TrimSpace(label)], answers[strings.TrimSpace(word)]
		switch {
		case strings.TrimSpace(item) == "":
		case !paired || use != "" && answer == "":
			read.Malformed = true
		case use != "" && read.Terms[use] != No: // the stricter of two answers holds
			read.Terms[use] = answer
		}
	}
	return read
}

// Directive gives the terms of a robots meta or X-Robots-Tag directive, and
// reports false for one that has no bearing on use, such as "follow".
func Directive(name, value string) (Terms, bool) {
	switch {
	case name == "noindex" || name == "none":
		return Terms{Search: No}, true
	case name == "nosnippet" || name == "max-snippet" && value == "0":
		return Terms{AIInput: No}, true
	case name == "noai":
		return Terms{Training: No}, true
	}
	// What these mean differs by vendor.
	return Terms{}, name == "noarchive" || name == "nocache" || name == "noimageai"
}
