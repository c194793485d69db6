package fetch

import (
	"context"
	"errors"
	"io"
	"testing"
	"testing/synctest"
	"time"
)

func TestPace(t *testing.T) {
	for name, test := range map[string]struct {
		bytesPerSecond, seconds int
		wantGivenUp             bool
	}{
		"a large file at a modest rate": {2 * minBytesPerSecond, 600, false},
		"a small file that is slow":     {10, 10, false},
		"a body that drips":             {10, 14, true},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, pace := watchPace(t.Context(), 0)
			defer pace.stop()
			body := pace.meter(readerFunc(func(buffer []byte) (int, error) {
				time.Sleep(time.Second)
				return len(buffer), nil
			}))
			for range test.seconds {
				if _, err := io.ReadFull(body, make([]byte, test.bytesPerSecond)); err != nil {
					t.Fatal(err)
				}
			}
			if givenUp := errors.Is(context.Cause(ctx), errTooSlow); givenUp != test.wantGivenUp {
				t.Errorf("%s: given up is %t", name, givenUp)
			}
		})
	}
}
