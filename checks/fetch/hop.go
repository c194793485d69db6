package fetch

import (
	"context"
	"crypto/tls"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"
	"unicode/utf8"
)

// maxErrorBodyBytes is enough of a redirect or an error page to tell a bot wall.
const maxErrorBodyBytes = 64 << 10

// hop makes one request, in its turn at the host.
func (c *Client) hop(ctx context.Context, transport *http.Transport, request Request, target *url.URL, bodies *spool) *Response {
	leave, err := c.hosts.enter(ctx, target.Hostname())
	if err != nil {
		return failed(request, FailureDeadline)
	}
	defer leave()

	started := time.Now()
	response := c.exchange(ctx, transport, request, target, bodies)
	response.FetchedAt, response.Millis = started.UTC().Truncate(time.Second), time.Since(started).Milliseconds()
	if response.Status == http.StatusTooManyRequests {
		c.hosts.slowDown(target.Hostname(), response.Header)
	}
	return response
}

func (c *Client) exchange(ctx context.Context, transport *http.Transport, request Request, target *url.URL, bodies *spool) *Response {
	ctx, pace := watchPace(ctx, request.Timeout)
	defer pace.stop()
	var handshakeFailed atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		TLSHandshakeDone: func(_ tls.ConnectionState, err error) { handshakeFailed.Store(err != nil) },
	})

	header := http.Header{"User-Agent": {c.userAgent}, "Accept": {"*/*"}, "Accept-Encoding": {"gzip"}}
	if request.UserAgent != "" {
		header.Set("User-Agent", request.UserAgent)
	}
	answer, err := transport.RoundTrip((&http.Request{Method: http.MethodGet, URL: target, Header: header}).WithContext(ctx))
	if err != nil {
		return failed(request, classify(ctx, err, handshakeFailed.Load()))
	}
	defer answer.Body.Close()

	response := &Response{URL: request.URL, UserAgent: request.UserAgent, Status: answer.StatusCode, Header: keepable(answer.Header)}
	success := answer.StatusCode/100 == 2
	if !success {
		request.MaxBytes = min(request.MaxBytes, maxErrorBodyBytes)
	}
	content := newDecoder(pace.meter(answer.Body), answer.Header.Get("Content-Encoding"))
	if err := bodies.keep(response, content, request.MaxBytes); err != nil && success {
		response.Failure = classify(ctx, err, false)
	}
	response.Truncated = response.Truncated && success
	response.Challenge = isChallenge(response)
	return response
}

func failed(request Request, failure Failure) *Response {
	return &Response{URL: request.URL, UserAgent: request.UserAgent, Failure: failure}
}

// keepable drops cookies, and escapes values that JSON would corrupt.
func keepable(header http.Header) http.Header {
	header = header.Clone()
	header.Del("Set-Cookie")
	for _, values := range header {
		for i, value := range values {
			if !utf8.ValidString(value) {
				values[i] = escapeBytes(value, func(b byte) bool { return b >= utf8.RuneSelf })
			}
		}
	}
	return header
}

func escapeBytes(s string, needsEscape func(byte) bool) string {
	const hex = "0123456789ABCDEF"
	var out strings.Builder
	for _, b := range []byte(s) {
		if needsEscape(b) {
			out.Write([]byte{'%', hex[b>>4], hex[b&15]})
		} else {
			out.WriteByte(b)
		}
	}
	return out.String()
}
