sitemap:
  pages-blocked:
    title: 사이트맵의 페이지를 robots.txt가 차단함
    why: 사이트맵은 색인을 요청하지만 robots.txt가 읽기를 금지하므로, 이 페이지의 내용은 검색 순위에 반영될 수 없습니다.
    fix: 검색에 노출할 페이지라면 규칙을 삭제하거나 범위를 좁히고, 아니라면 사이트맵에서 빼세요.
    detail: 'robots.txt의 {line}번째 줄이 등록된 페이지 {count}개를 차단합니다. 예: {example}'
  page-gone:
    title: 존재하지 않는 페이지가 등록됨
    why: 검색엔진이 실제 페이지 대신 없는 주소에 방문을 낭비합니다. 표본에서 나온 결과이므로 더 있을 수 있습니다.
    fix: 페이지를 복구하거나 사이트맵에서 빼세요.
    detail: '페이지가 없습니다: {url} ({answer})'
  page-failing:
    title: 등록된 페이지를 불러올 수 없음
    why: 오류가 계속되는 페이지는 검색 결과에서 빠집니다. 표본에서 나온 결과이므로 더 있을 수 있습니다.
    fix: 페이지를 열어 보고 서버 오류 로그에서 원인을 찾으세요.
    detail: '불러오지 못했습니다: {url} ({answer})'
  page-redirects:
    title: 등록된 페이지가 다른 주소로 이동함
    why: 사이트맵에 최종 주소를 넣지 않으면 검색엔진에 혼선을 줍니다. 표본에서 나온 결과이므로 더 있을 수 있습니다.
    fix: 이동이 끝나는 최종 주소를 등록하세요.
    detail: '{url} 페이지가 다음 주소로 이동합니다: {target}'
  page-noindex:
    title: 색인 제외로 설정된 페이지가 등록됨
    why: 사이트맵에는 등록되어 있지만 `noindex` 설정 때문에 검색 결과에 나오지 않습니다. 표본에서 나온 결과이므로 더 있을 수 있습니다.
    fix: 검색에 노출할 페이지라면 `noindex` 설정을 없애고, 아니라면 사이트맵에서 빼세요.
    detail: '`noindex` 설정이 있습니다: {url}'
  page-canonical:
    title: 다른 페이지를 대표 주소로 지정한 페이지가 등록됨
    why: 검색엔진은 보통 등록된 페이지 대신 대표(canonical) 주소를 색인합니다. 표본에서 나온 결과이므로 더 있을 수 있습니다.
    fix: 사이트맵에 대표 주소를 등록하거나 페이지의 canonical 링크를 바로잡으세요.
    detail: '{url} 페이지가 지정한 대표 주소: {target}'
