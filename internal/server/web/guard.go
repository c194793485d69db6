package web

import (
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/audit/audit/internal/service"
)

// role is how much of the page someone may use.
type role int

const (
	stranger role = iota // the sign-in form
	visitor              // the one-domain form, and their own reports
	agency               // everything
)

const (
	documentPolicy = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'; "
	pagePolicy     = documentPolicy + "img-src 'self' data:; form-action 'self'"
	reportPolicy   = documentPolicy + "img-src data:; font-src data:; form-action 'none'"
)

// guard lets a request through to its handler if it comes from this site's own
// pages, from someone of at least that role, and with a form of at most maxBytes.
func (w *web) guard(least role, maxBytes int64, handle handler) gin.HandlerFunc {
	return func(c *gin.Context) {
		for name, value := range map[string]string{
			"Content-Security-Policy": pagePolicy, "X-Frame-Options": "DENY", "Cross-Origin-Resource-Policy": "same-origin",
			"Cross-Origin-Opener-Policy": "same-origin", "Referrer-Policy": "same-origin", "Cache-Control": "no-store",
		} {
			c.Header(name, value)
		}
		v := newVisit(c)
		err := w.admit(v, least, maxBytes)
		if err == nil {
			err = handle(v)
		}
		if err != nil {
			w.fail(v, err)
		}
	}
}

func (w *web) admit(v *visit, least role, maxBytes int64) error {
	if w.origins.Check(v.Request) != nil {
		return errCrossOrigin
	}
	if err := w.identify(v); err != nil {
		return err
	}
	if v.role < least {
		return errSignIn
	}
	if v.Request.Method != http.MethodPost {
		return nil
	}
	if v.Request.ContentLength > maxBytes {
		return &http.MaxBytesError{Limit: maxBytes}
	}
	v.Request.Body = http.MaxBytesReader(v.Writer, v.Request.Body, maxBytes)
	err := errors.Join(v.Request.ParseForm(), v.parseUpload(maxBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err != nil && !tooLarge {
		return errBadForm
	}
	return err
}

func (w *web) identify(v *visit) error {
	if w.isLocal(v.Request) {
		v.role = agency
		return nil
	}
	switch err := w.checkSession(v); {
	case err == nil:
		v.role, v.signedIn = agency, true
	case !errors.Is(err, service.ErrBadKey):
		return err
	case w.config.Public:
		v.role = visitor
	}
	return nil
}

// isLocal reports whether a request is from someone at this machine, who needs no key.
func (w *web) isLocal(request *http.Request) bool {
	return w.config.Loopback && !w.config.Public && !w.behindProxy && IsDirect(request)
}

// IsDirect reports whether a request to a loopback listener began on this machine.
//
// A page whose name was rebound to 127.0.0.1 sends its own name as Host. A reverse
// proxy passes on the public name, or adds a forwarding header, or, as nginx does
// when told nothing, speaks HTTP/1.0.
func IsDirect(request *http.Request) bool {
	for name := range request.Header {
		if strings.HasPrefix(name, "X-Forwarded-") || slices.Contains([]string{"Forwarded", "Via", "X-Real-Ip", "Cf-Connecting-Ip"}, name) {
			return false
		}
	}
	return request.ProtoAtLeast(1, 1) && isLoopbackName((&url.URL{Host: request.Host}).Hostname())
}

func isLoopbackName(host string) bool {
	address, err := netip.ParseAddr(host)
	return err == nil && address.IsLoopback() || strings.EqualFold(strings.TrimSuffix(host, "."), "localhost")
}

// limit counts a visitor's request against a rate. The agency has none.
func (w *web) limit(v *visit, rate *service.Limiter) error {
	if v.role == agency {
		return nil
	}
	address, _ := netip.ParseAddr(v.RemoteIP())
	if w.behindProxy {
		// The last entry is the one that the operator's proxy added. The visitor wrote any others.
		hops := strings.Join(v.Request.Header.Values("X-Forwarded-For"), ",")
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			address = forwarded
		}
	}
	// One IPv6 subscriber has a whole /64.
	network, _ := address.Unmap().Prefix(min(address.Unmap().BitLen(), 64))
	return rate.Allow(network.String())
}
