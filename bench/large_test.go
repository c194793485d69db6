package bench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

const (
	urlsetStart = `<?xml version="1.0" encoding="UTF-8"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">` + "\n"
	indexStart  = `<?xml version="1.0" encoding="UTF-8"?><sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">` + "\n"
	openRobots  = "User-agent: *\nDisallow: /cart/\nSitemap: https://client.test/sitemap.xml\n"
)

// files serves these bodies by path, and a small page at every path that has no extension.
type files map[string]string

func (f files) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	body, found := f[request.URL.Path]
	switch {
	case found:
		fmt.Fprint(w, body)
	case strings.Contains(request.URL.Path, "."):
		http.NotFound(w, request)
	default:
		fmt.Fprint(w, "<!doctype html><html><title>Page</title></html>")
	}
}

// lines formats one line for each number from 0, which the format refers to as %[1]d.
func lines(count int, format string) string {
	var text bytes.Buffer
	for n := range count {
		fmt.Fprintf(&text, format+"\n", n)
	}
	return text.String()
}

func publisherSite(urls int) files {
	const sitemaps = 20
	site := files{
		"/robots.txt":  openRobots,
		"/sitemap.xml": indexStart + lines(sitemaps, "<sitemap><loc>https://client.test/%d.xml</loc></sitemap>") + "</sitemapindex>",
	}
	for n := range sitemaps {
		entry := fmt.Sprintf("<url><loc>https://client.test/section-%d/a-headline-of-about-the-usual-length-%%d</loc><lastmod>2025-03-%02d</lastmod></url>", n, n+1)
		site[fmt.Sprintf("/%d.xml", n)] = urlsetStart + lines(urls/sitemaps, entry) + "</urlset>"
	}
	return site
}

func auditPublisher(b *testing.B, urls int, flags []string) measurement {
	run := measure(b, append([]string{"run", "client.test", "--format", "json", "-o", "report.pdf"}, flags...)...)
	var data struct{ URLs int }
	if err := json.Unmarshal(run.result(b).Section("sitemap").Data, &data); err != nil || data.URLs != urls {
		b.Fatalf("%d of %d URLs were read: %v", data.URLs, urls, err)
	}
	return run
}

func BenchmarkMillionURLs(b *testing.B) {
	smallSite, largeSite := serve(b, publisherSite(100_000)), serve(b, publisherSite(1_000_000))
	binary(b)
	for b.Loop() {
		small, large := auditPublisher(b, 100_000, smallSite), auditPublisher(b, 1_000_000, largeSite)
		b.ReportMetric(large.wall.Seconds(), "s")
		b.ReportMetric(float64(large.wall)/float64(small.wall), "x-100k")
		b.ReportMetric(large.peakMiB, "peak-MiB")
	}
}

func BenchmarkMillionSellers(b *testing.B) {
	const (
		sites  = 20
		seller = `{"seller_id": "%[1]d", "seller_type": "PUBLISHER", "is_confidential": 0, "name": "The Publishing Company Number %[1]d",` +
			` "domain": "publisher-%[1]d.example", "comment": "A remark that fills 200 MB"},`
	)
	site := files{
		"/robots.txt":   "User-agent: *\nDisallow:\n",
		"/ads.txt":      "exchange.example, 999999, DIRECT\nexchange.example, absent, DIRECT\n",
		"/sellers.json": `{"version": "1.0", "sellers": [` + lines(1_000_000, seller) + `{"seller_id": "last", "seller_type": "BOTH"}]}`,
	}
	var downloads atomic.Int32
	flags := append(serve(b, http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if request.URL.Path == "/sellers.json" {
			downloads.Add(1)
		}
		site.ServeHTTP(w, request)
	})), "--checks", "adstxt", "--sellers")
	list := filepath.Join(b.TempDir(), "clients.txt")
	if err := os.WriteFile(list, []byte(lines(sites, "client-%d.test")), 0o600); err != nil {
		b.Fatal(err)
	}
	binary(b)
	for b.Loop() {
		one := measure(b, append([]string{"run", "client.test", "--format", "json"}, flags...)...)
		if !bytes.Contains(one.stdout, []byte("publisher-999999.example")) {
			b.Fatal("the last seller was not looked up")
		}
		downloads.Store(0)
		batch := measure(b, append([]string{"batch", list, "-o", "reports"}, flags...)...)
		b.ReportMetric(float64(len(site["/sellers.json"]))/1e6, "file-MB")
		b.ReportMetric(one.wall.Seconds(), "s")
		b.ReportMetric(one.peakMiB, "peak-MiB")
		b.ReportMetric(batch.wall.Seconds(), "batch-s")
		b.ReportMetric(batch.peakMiB, "batch-peak-MiB")
		b.ReportMetric(float64(downloads.Load()), "batch-downloads")
	}
}
