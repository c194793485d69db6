package robots

import (
	"strings"
	"sync"
	"unicode"
)

// routineNames are path segments that sites close as a matter of course.
var routineNames = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for name := range strings.FieldsSeq(`
		admin administrator adm backend backoffice dashboard manage wp-admin wp-login wp-includes wp-json xmlrpc
		login logout signin sign-in signup sign-up register password auth oauth sso user users
		account accounts my-account myaccount mypage profile customer wishlist
		cart carts basket checkout checkouts order orders payment compare
		search catalogsearch filter sort print preview feed trackback comments share
		api ajax graphql cgi-bin cdn-cgi bin cache tmp temp logs includes modules vendor install installation
		private internal staging test thank-you thanks unsubscribe redirect error 404
		buscar busqueda carrito cuenta suche warenkorb recherche panier`) {
		names[name] = true
	}
	return names
})

// isRoutine reports whether a pattern closes only what is no content: a back
// office, an account, a basket, search results, or URLs with parameters.
func isRoutine(pattern string) bool {
	if strings.ContainsAny(pattern, "?&=") {
		return true
	}
	for segment := range strings.FieldsFuncSeq(strings.ToLower(pattern), isSegmentBreak) {
		name, _, _ := strings.Cut(segment, ".")
		if routineNames()[name] {
			return true
		}
	}
	return false
}

func isSegmentBreak(r rune) bool { return r == '/' || r == '*' || r == '$' || unicode.IsSpace(r) }

// isHousekeeping reports whether a pattern names a file for machines, which is no page of the site.
func isHousekeeping(pattern string) bool {
	path := strings.TrimRight(strings.ToLower(pattern), "*$")
	switch path {
	case "/ads.txt", "/app-ads.txt", "/sellers.json", "/robots.txt", "/llms.txt", "/favicon.ico", "/license.xml":
		return true
	}
	return strings.HasPrefix(path, "/.well-known/") || strings.HasPrefix(path, "/sitemap")
}
