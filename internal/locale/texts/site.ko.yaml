site:
  baekjoon: "백준 {id}"
  programmers: "프로그래머스 {id}"
  leetcode: "LeetCode {id}"
  leetcode_title: "{title} (LeetCode)"
  codeforces: "코드포스 {id}"
  atcoder: "AtCoder {id}"
  swea: "SWEA {id}"
