package fetch

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/gzip"
)

// newDecoder undoes a Content-Encoding. Like a browser, it ignores a label that
// names no compression, such as "none" or "UTF-8".
func newDecoder(body io.Reader, encoding string) io.Reader {
	switch strings.ToLower(strings.TrimSpace(encoding)) {
	case "gzip", "x-gzip":
		return gunzip(bufio.NewReader(body))
	case "br", "zstd", "deflate", "compress":
		return failingReader(errEncoding)
	default:
		return body
	}
}

func gunzip(body *bufio.Reader) io.Reader {
	magic, err := body.Peek(2)
	switch {
	case len(magic) == 0:
		return failingReader(err)
	case !bytes.Equal(magic, []byte{0x1F, 0x8B}):
		return failingReader(errEncoding)
	}
	content, err := gzip.NewReader(body)
	if err != nil {
		return failingReader(errEncoding)
	}
	return readerFunc(func(buffer []byte) (int, error) {
		n, err := content.Read(buffer)
		switch {
		case errors.Is(err, gzip.ErrHeader): // text after the stream, as cache plugins append
			err = io.EOF
		case errors.Is(err, gzip.ErrChecksum) || is[flate.CorruptInputError](err):
			err = errEncoding
		}
		return n, err
	})
}

func failingReader(err error) io.Reader {
	return readerFunc(func([]byte) (int, error) { return 0, err })
}
