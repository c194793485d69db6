package fetch

import (
	"context"
	"io"
	"time"
)

// A request has replyTimeout, and earns more time as its body arrives at
// minBytesPerSecond. So a large file may take long, while one that drips or
// stalls is given up.
const (
	replyTimeout      = 12 * time.Second
	minBytesPerSecond = 32 << 10
)

// pace cancels a request that falls behind.
type pace struct {
	timer   *time.Timer
	expires time.Time
	cancel  func()
}

func watchPace(ctx context.Context, timeout time.Duration) (context.Context, *pace) {
	cancelTimeout := func() {}
	if timeout > 0 {
		ctx, cancelTimeout = context.WithTimeoutCause(ctx, timeout, errTooSlow)
	}
	ctx, cancel := context.WithCancelCause(ctx)
	return ctx, &pace{
		timer:   time.AfterFunc(replyTimeout, func() { cancel(errTooSlow) }),
		expires: time.Now().Add(replyTimeout),
		cancel:  func() { cancel(nil); cancelTimeout() },
	}
}

func (p *pace) stop() {
	p.timer.Stop()
	p.cancel()
}

func (p *pace) meter(body io.Reader) io.Reader {
	return readerFunc(func(buffer []byte) (int, error) {
		n, err := body.Read(buffer)
		earned := time.Duration(n) * time.Second / minBytesPerSecond
		left := min(time.Until(p.expires)+earned, replyTimeout)
		p.expires = time.Now().Add(left)
		p.timer.Reset(left)
		return n, err
	})
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(buffer []byte) (int, error) { return f(buffer) }
