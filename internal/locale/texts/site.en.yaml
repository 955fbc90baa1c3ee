site:
  baekjoon: "Baekjoon {id}"
  programmers: "Programmers {id}"
  leetcode: "LeetCode {id}"
  leetcode_title: "{title} (LeetCode)"
  codeforces: "Codeforces {id}"
  atcoder: "AtCoder {id}"
  swea: "SWEA {id}"
