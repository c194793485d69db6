package batch

import (
	"context"
	"runtime"
	"runtime/metrics"
	"time"
)

const (
	// maxLiveHeap is where no further audit starts. Small sites never reach it,
	// while a list of very large ones is audited a few at a time.
	maxLiveHeap  = 160 << 20
	heapInterval = 500 * time.Millisecond
)

// door lets audits in while there is a place for them, and memory.
type door struct {
	inside   chan struct{}
	liveHeap func() uint64
	// heapLimit leaves out what the list itself takes.
	heapLimit uint64
}

func newDoor(places int) *door {
	runtime.GC()
	return &door{make(chan struct{}, places), liveHeap, liveHeap() + maxLiveHeap}
}

// enter waits for a turn, and reports false if ctx ends first.
func (d *door) enter(ctx context.Context) bool {
	for len(d.inside) > 0 && d.liveHeap() > d.heapLimit && ctx.Err() == nil {
		time.Sleep(heapInterval)
		runtime.GC() // The figure is that of the last collection, and audits that only wait cause none.
	}
	select {
	case d.inside <- struct{}{}:
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

func (d *door) leave() { <-d.inside }

func liveHeap() uint64 {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64()
}
