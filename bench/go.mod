module github.com/audit/audit/bench

go 1.26.0
