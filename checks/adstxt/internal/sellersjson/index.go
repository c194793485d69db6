// Package sellersjson reads ad systems' sellers.json files, of any size, into
// compact indexes, and keeps those for all the audits of a process.
package sellersjson

import (
	"encoding/binary"
	"hash/maphash"
	"math"
	"slices"
	"strings"
)

const (
	// bytesPerBucket is how much of a file, a few hundred sellers, shares a bucket.
	bytesPerBucket = 64 << 10
	// An entry is the hash of the ID, the type and the domain's length, and then the domain.
	typeOffset   = 8
	lengthOffset = 9
	headerBytes  = 10
)

// Type is a seller's role.
type Type byte

// The types. Unstated is for one that is missing or not in the standard.
const (
	Unstated Type = iota
	Publisher
	Intermediary
	Both
)

// String returns the type as the standard writes it.
func (t Type) String() string { return [...]string{"", "PUBLISHER", "INTERMEDIARY", "BOTH"}[t] }

func parseType(name string) Type {
	for _, t := range [...]Type{Publisher, Intermediary, Both} {
		if strings.EqualFold(name, t.String()) {
			return t
		}
	}
	return Unstated
}

// Seller is what a file says of one account.
type Seller struct {
	Type Type
	// Domain is as written. It is empty if withheld, and for an intermediary, which owns no site.
	Domain string
}

// Index finds sellers by ID. It takes ten bytes a seller, plus the domain, in many
// small buckets that hold no pointers and never need to be copied all at once.
type Index struct {
	seed    maphash.Seed
	buckets [][]byte
	bytes   int
}

func newIndex(fileSize int64) *Index {
	return &Index{seed: maphash.MakeSeed(), buckets: make([][]byte, fileSize/bytesPerBucket+1)}
}

// locate ignores letter case, since calling a listed account absent is the worse mistake.
func (x *Index) locate(id string) (hash uint64, bucket *[]byte) {
	hash = maphash.String(x.seed, strings.ToLower(id))
	return hash, &x.buckets[hash%uint64(len(x.buckets))]
}

func (x *Index) add(id string, seller Seller) {
	if seller.Type == Intermediary || len(seller.Domain) > math.MaxUint8 {
		seller.Domain = ""
	}
	hash, bucket := x.locate(id)
	*bucket = append(append(binary.LittleEndian.AppendUint64(*bucket, hash), byte(seller.Type), byte(len(seller.Domain))), seller.Domain...)
	x.bytes += headerBytes + len(seller.Domain)
}

// trim gives back the room that the buckets did not need.
func (x *Index) trim() {
	for i, bucket := range x.buckets {
		x.buckets[i] = slices.Clone(bucket)
	}
}

// Find returns the sellers with this ID. The standard allows one; real files sometimes have more.
func (x *Index) Find(id string) []Seller {
	const maxSellersPerID = 100
	var sellers []Seller
	hash, bucket := x.locate(id)
	for entries := *bucket; len(entries) > 0 && len(sellers) < maxSellersPerID; {
		end := headerBytes + int(entries[lengthOffset])
		if binary.LittleEndian.Uint64(entries) == hash {
			sellers = append(sellers, Seller{Type(entries[typeOffset]), string(entries[headerBytes:end])})
		}
		entries = entries[end:]
	}
	return sellers
}
