package sellersjson

import (
	"container/list"
	"context"
	"errors"
	"io"
	"sync"
)

const (
	// Files past largeFileBytes are read one at a time, which bounds the indexes under construction.
	largeFileBytes = 4 << 20
	// entryOverhead makes small and unreadable files count against the limit too.
	entryOverhead = 512
)

// Cache keeps indexes by the hash of their file, and drops the least recently
// used past its limit. It is safe for concurrent use.
type Cache struct {
	maxBytes  int
	largeTurn chan struct{}

	mu      sync.Mutex
	entries map[string]*cached
	recent  list.List // of finished *cached, the latest first
	bytes   int
}

type cached struct {
	hash  string
	done  chan struct{}
	index *Index
	err   error
	place *list.Element
}

// NewCache returns a cache whose indexes, each and together, take at most about maxBytes.
func NewCache(maxBytes int) *Cache {
	return &Cache{maxBytes: maxBytes, largeTurn: make(chan struct{}, 1), entries: map[string]*cached{}}
}

// Index returns the index of the file with this hash and size, and opens the file
// only if no caller has read it. An error other than [ErrUnreadable] and [ErrTooLarge] is ours.
func (c *Cache) Index(ctx context.Context, hash string, size int64, open func() (io.ReadCloser, error)) (*Index, error) {
	for {
		entry, isNew := c.claim(hash)
		if isNew {
			defer c.finish(entry)
			entry.index, entry.err = c.read(ctx, size, open)
			return entry.index, entry.err
		}
		select {
		case <-entry.done:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		if entry.lasting() {
			return entry.index, entry.err
		}
	}
}

// claim returns the file's entry. The caller must fill and finish a new one.
func (c *Cache) claim(hash string) (entry *cached, isNew bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if entry = c.entries[hash]; entry == nil {
		c.entries[hash] = &cached{hash: hash, done: make(chan struct{})}
		return c.entries[hash], true
	}
	if entry.place != nil {
		c.recent.MoveToFront(entry.place)
	}
	return entry, false
}

func (c *Cache) read(ctx context.Context, size int64, open func() (io.ReadCloser, error)) (*Index, error) {
	if size > largeFileBytes {
		select {
		case c.largeTurn <- struct{}{}:
			defer func() { <-c.largeTurn }()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	file, err := open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return read(ctx, file, size, c.maxBytes-entryOverhead)
}

func (c *Cache) finish(entry *cached) {
	c.mu.Lock()
	defer c.mu.Unlock()
	defer close(entry.done)
	if !entry.lasting() {
		delete(c.entries, entry.hash)
		return
	}
	entry.place = c.recent.PushFront(entry)
	for c.bytes += entry.size(); c.bytes > c.maxBytes; {
		oldest := c.recent.Remove(c.recent.Back()).(*cached)
		delete(c.entries, oldest.hash)
		c.bytes -= oldest.size()
	}
}

// lasting reports whether the outcome is the file's own, and not one audit's bad luck.
func (e *cached) lasting() bool {
	return e.index != nil || errors.Is(e.err, ErrUnreadable) || errors.Is(e.err, ErrTooLarge)
}

func (e *cached) size() int {
	if e.index == nil {
		return entryOverhead
	}
	return entryOverhead + e.index.bytes
}
