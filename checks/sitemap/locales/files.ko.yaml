sitemap:
  none:
    title: 사이트맵을 찾을 수 없음
    why: 사이트맵이 없으면 검색엔진이 새 페이지와 바뀐 페이지를 늦게 발견하고, 링크가 적은 페이지는 놓칠 수 있습니다.
    fix: 웹사이트 시스템에서 사이트맵 기능을 켜고, robots.txt의 `Sitemap:` 줄에 전체 주소를 적으세요.
    detail: robots.txt에 등록된 사이트맵이 없고, 확인한 예상 주소 {count}곳에도 없었습니다.
  undeclared:
    title: robots.txt에 등록되지 않은 사이트맵
    why: 크롤러는 robots.txt에서 사이트맵을 찾습니다. 여기에 없는 사이트맵은 직접 제출한 검색엔진에서만 쓰입니다.
    fix: 표시된 줄을 robots.txt에 추가하세요. 더 이상 쓰지 않는 사이트맵이라면 삭제하세요.
    detail: '사이트맵은 있지만 robots.txt에 등록되어 있지 않습니다: {url}'
  missing:
    title: 등록된 사이트맵이 없음
    why: 검색엔진이 존재하지 않는 사이트맵으로 안내되어, 거기에 있어야 할 페이지를 알 수 없습니다.
    fix: 사이트맵을 복구하거나, 그 주소가 적힌 줄을 고치거나 삭제하세요.
    detail: '이 주소에 사이트맵이 없습니다: {url} ({answer})'
  unavailable:
    title: 서버가 사이트맵을 제공하지 못함
    why: 이 상태가 이어지는 동안 검색엔진은 사이트맵을 읽지 못해 새 페이지와 바뀐 페이지를 알 수 없습니다.
    fix: 주소와 서버 오류 로그를 확인하세요. 요청마다 사이트맵을 생성한다면 캐시를 적용하세요.
    detail: '요청에 실패했습니다: {url} ({answer})'
  unseen:
    title: 사이트맵을 모두 확인하지 못함
    why: 접근이 거부되었거나 응답을 받지 못했습니다. 검색엔진은 접근할 수도 있으므로 감점하지 않습니다.
    fix: Google Search Console에서 사이트맵이 읽히는지 확인하고, 봇 차단 설정에서 이 점검을 허용한 뒤 다시 점검하세요.
    detail: '읽지 못했습니다: {url} ({answer})'
  limit:
    title: 사이트맵 일부를 검사에서 제외함
    why: 사이트맵의 양이 한 번의 점검에서 읽는 범위를 넘습니다. 결과는 읽은 부분에 대한 것이며, 나머지는 감점하지 않습니다.
    fix: 나머지는 Google Search Console에서 확인하세요. 사이트 규모가 이만큼 크지 않다면 사이트맵 생성 기능을 점검하세요.
    detail: '{problem}'
    files: 사이트맵은 최대 1,000개까지 읽으므로 나머지 {count}개는 읽지 않았습니다.
    depth: 사이트맵 {count}개는 다섯 단계보다 깊이 있어 읽지 않았습니다.
    size: 전체 용량 한도에 도달해 나머지 파일 {count}개는 읽지 않았습니다.
    pages: 페이지 수 한도에 도달해 나머지 파일 {count}개는 읽지 않았습니다.
    time: 점검 시간이 끝나 나머지 주소 {count}개는 확인하지 않았습니다.
    file-time: 이 파일을 읽는 도중 점검 시간이 끝났습니다.
    pages-time: 등록된 페이지를 검사하기 전에 점검 시간이 끝났습니다.
    file-pages: 페이지 수 한도에 도달해 이 파일의 뒷부분 페이지는 집계하지 않았습니다.
    markup: 파일 구조가 지나치게 복잡하거나 값이 지나치게 길어 이 줄에서 읽기를 멈췄습니다.
    hreflang: 언어별 버전 사이의 링크가 너무 많아 상호 링크 여부를 모두 확인하지 못했습니다.
  blocked:
    title: robots.txt가 Google의 사이트맵 접근을 차단함
    why: Google은 사이트맵에도 robots.txt를 적용하므로 이 사이트맵을 읽을 수 없습니다.
    fix: 해당 규칙을 삭제하거나 범위를 좁히세요. 사이트맵 경로에 `Allow` 줄을 추가해도 됩니다.
    detail: 'robots.txt의 {line}번째 줄이 차단합니다: {url}'
  nested-index:
    title: 사이트맵 색인 안에 또 다른 색인이 있음
    why: Google은 이를 오류로 처리하며, 안쪽 색인에 있는 사이트맵을 읽지 않을 수 있습니다.
    fix: 사이트맵을 하나의 색인에 직접 나열하거나, 각 색인을 robots.txt에 따로 등록하세요.
    detail: '색인({index}) 안에 다른 색인이 있습니다: {url}'
  not-a-sitemap:
    title: 사이트맵이 아닌 파일
    why: 검색엔진이 이 파일에서 어떤 페이지도 가져갈 수 없습니다.
    fix: 이 주소에서 XML 사이트맵을 제공하거나, 실제 사이트맵의 주소로 바꿔 등록하세요.
    detail: '{problem}'
    html: 사이트맵이 아니라 웹페이지입니다.
    format: XML 사이트맵, 피드, 전체 주소 목록 중 어느 것도 아닙니다.
    blank: 내용이 전혀 없습니다.
  empty:
    title: 항목이 없는 사이트맵
    why: Google은 빈 사이트맵을 오류로 표시하며, 페이지가 누락되고 있다는 신호일 수도 있습니다.
    fix: 비어 있는 원인을 확인하세요. 등록할 페이지가 없다면 게시를 중단하세요.
    detail: '항목이 하나도 없습니다: {url}'
  compression:
    title: 압축된 사이트맵에 결함이 있음
    why: 크롤러가 압축을 풀지 못하면 그 안의 페이지를 놓칩니다.
    fix: 파일을 gzip으로 다시 압축하고, 플러그인이나 캐시가 내용을 덧붙이지 않도록 하세요.
    detail: '{problem}'
    damaged: 압축 데이터가 손상되었거나 중간에 끊겼습니다.
    trailing: 압축 데이터가 끝난 뒤에 다른 내용이 붙어 있습니다.
  too-large:
    title: 사이트맵 용량 초과
    why: 검색엔진은 50MB가 넘는 사이트맵과 그 안의 모든 페이지를 거부할 수 있습니다.
    fix: 더 작은 파일로 나누고 사이트맵 색인에 나열하세요.
    detail: '{problem}'
    bytes: 압축을 푼 크기가 50MB를 넘습니다. 그 이후는 읽지 않았습니다.
  too-many-entries:
    title: 사이트맵 항목 수 초과
    why: 검색엔진은 항목이 50,000개를 넘는 파일을 거부할 수 있습니다.
    fix: 파일당 항목이 50,000개 이하가 되도록 나누세요.
    detail: '{problem}'
    count: 확인된 항목은 {count}개입니다.
  encoding:
    title: 사이트맵의 문자 인코딩이 잘못됨
    why: 사이트맵은 UTF-8이어야 합니다. 그렇지 않으면 검색엔진이 주소를 잘못 읽거나 파일을 거부할 수 있습니다.
    fix: 파일을 UTF-8로 저장하고, XML이라면 첫 줄에 `encoding="UTF-8"` 선언을 넣으세요.
    detail: '{problem}'
    other: 파일이 `{value}` 인코딩을 사용합니다.
    label: '`{value}` 인코딩을 선언했지만 실제 내용은 다릅니다.'
    bytes: 이 줄에 UTF-8이 아닌 바이트가 있습니다.
  leading-whitespace:
    title: 사이트맵이 공백으로 시작함
    why: XML 선언 앞에는 아무것도 올 수 없습니다. Google은 경고를 표시하고, 더 엄격한 프로그램은 파일 전체를 거부합니다.
    fix: '`<?xml` 앞의 내용을 모두 지우세요. 테마나 플러그인 파일의 빈 줄이 흔한 원인입니다.'
    detail: '{problem}'
    declaration: XML 선언 앞에 공백이나 빈 줄이 있습니다.
  malformed:
    title: 사이트맵의 XML이 깨져 있음
    why: 검색엔진은 첫 오류에서 읽기를 멈춰, 그 뒤의 페이지나 파일 전체를 놓칠 수 있습니다.
    fix: 사이트맵을 만드는 템플릿이나 플러그인에서 표시된 줄을 바로잡으세요.
    detail: '{problem}'
    ampersand: '`&` 기호는 `&amp;` 형태로 써야 하며, `&nbsp;` 같은 HTML 표기는 XML에서 쓸 수 없습니다.'
    mismatch: '`<{tag}>` 태그가 닫히기 전에 `{value}` 태그가 나옵니다.'
    stray: '열린 적 없는 태그를 닫습니다: `{value}`'
    cut-off: 태그가 닫히기 전에 파일이 끝납니다.
    before: XML이 시작되기 전에 다른 내용이 있습니다.
    after: XML이 끝난 뒤에 다른 내용이 있습니다.
    no-root: 항목이 `<{tag}>` 태그로 감싸져 있지 않습니다.
    prefix: '`xmlns:{value}` 선언 없이 `{value}` 접두사를 사용합니다.'
    attribute: 한 태그에 `{tag}` 속성이 두 번 나옵니다.
    syntax: 이 줄에 XML에서 허용되지 않는 문자나 태그가 있습니다.
  namespace:
    title: 사이트맵의 네임스페이스가 잘못됨
    why: 네임스페이스는 태그의 의미를 검색엔진에 알려 줍니다. 한 글자라도 다르면 Google이 태그를 거부할 수 있습니다.
    fix: 표시된 선언을 그대로 파일의 여는 태그에 넣으세요.
    detail: '{problem}'
    wrong: '현재 네임스페이스: `{value}`, 올바른 값: `{want}`'
    absent: '`<{tag}>` 태그에 네임스페이스가 없습니다. 필요한 값: `{want}`'
    old: '`{value}` 네임스페이스는 옛 버전입니다. 현재 값: `{want}`'
