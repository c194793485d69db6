module github.com/audit/audit/bench

go 1.26.0

require github.com/temoto/robotstxt v1.1.2
