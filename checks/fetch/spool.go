package fetch

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"sync"
	"sync/atomic"

	"github.com/klauspost/compress/s2"
)

const (
	maxMemoryBodyBytes  = 128 << 10
	maxMemorySpoolBytes = 2 << 20
	spoolBlockBytes     = 64 << 10
)

// body opens a stored body.
type body func() (io.ReadCloser, error)

type readCloser struct {
	io.Reader
	io.Closer
}

func memoryBody(content []byte) body {
	return func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }
}

func fileBody(path string) body {
	return func() (io.ReadCloser, error) {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		return readCloser{s2.NewReader(file, s2.ReaderMaxBlockSize(spoolBlockBytes)), file}, nil
	}
}

// spool stores bodies: a few small ones in memory, all others compressed in a
// temporary folder that is made on first need.
type spool struct {
	inMemory atomic.Int64
	mu       sync.Mutex
	dir      string
	closed   bool
}

// keep stores up to maxBytes of content in the response. What came before an error is kept too.
func (s *spool) keep(response *Response, content io.Reader, maxBytes int64) error {
	hash := sha256.New()
	limited := &io.LimitedReader{R: io.TeeReader(content, hash), N: maxBytes}
	head, err := io.ReadAll(io.LimitReader(limited, maxMemoryBodyBytes))
	if len(head) < maxMemoryBodyBytes && s.inMemory.Add(int64(len(head))) <= maxMemorySpoolBytes || err != nil || len(head) == 0 {
		response.body = memoryBody(bytes.Clone(head))
	} else {
		response.body, err = s.spill(io.MultiReader(bytes.NewReader(head), limited))
	}
	if errors.Is(err, errStorage) {
		return err
	}
	response.Size, response.SHA256 = maxBytes-limited.N, hex.EncodeToString(hash.Sum(nil))
	if err == nil && limited.N == 0 {
		n, _ := io.ReadFull(content, make([]byte, 1))
		response.Truncated = n > 0
	}
	return err
}

func (s *spool) spill(content io.Reader) (body, error) {
	file, err := s.create()
	if err != nil {
		return nil, errStorage
	}
	return fileBody(file.Name()), compressInto(file, content)
}

// compressInto closes the file. A fault in writing is errStorage; any other is content's.
func compressInto(file *os.File, content io.Reader) error {
	compressed := s2.NewWriter(file, s2.WriterConcurrency(1), s2.WriterBlockSize(spoolBlockBytes))
	// Hiding ReadFrom keeps a read error from losing the block under way.
	_, readErr := io.Copy(struct{ io.Writer }{compressed}, content)
	if errors.Join(compressed.Close(), file.Close()) != nil {
		return errStorage
	}
	return readErr
}

func (s *spool) create() (*os.File, error) {
	dir, err := s.folder()
	if err != nil {
		return nil, err
	}
	return os.CreateTemp(dir, "body-")
}

func (s *spool) folder() (dir string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.closed:
		err = os.ErrClosed
	case s.dir == "":
		s.dir, err = os.MkdirTemp("", "audit-")
	}
	return s.dir, err
}

func (s *spool) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	if s.dir != "" {
		_ = os.RemoveAll(s.dir) // A leftover in the temporary folder harms no result.
	}
}
