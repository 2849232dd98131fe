// Runs a LeetCode 794 solution on the boards that arrive on standard input.
// An error on a board is reported as one line that starts with "!". A note starts with "#".
// A line "." ends the answers early.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
// LeetCode leaves this name free for the solution.
#define wait kinarow_unused_wait
#include <sys/wait.h>
#undef wait
#include <unistd.h>

// All of the host comes before the solution, whose macros may redefine anything.
namespace kinarow_host {
using Rows = std::vector<std::string>;
bool ask(Rows &rows);

// The solution keeps the standard streams, which lead nowhere even for its static objects. The host has copies.
FILE *const boards = fdopen(dup(0), "r");
FILE *const answers = fdopen(dup(1), "w");
const int nowhere = fileno(fopen("/dev/null", "r+"));
const int silenced = dup2(nowhere, 0) + dup2(nowhere, 1) + dup2(nowhere, 2);

const int BAD_ACCESS = 97;

// Each costs a new process, so thousands would look like a hang.
const int MOST_CRASHES = 200;

std::string answer(const char *board) {
    Rows rows(1);
    for (; *board && *board != '\n'; board++) {
        if (*board == '/') rows.emplace_back();
        else rows.back() += *board == '.' ? ' ' : *board;
    }
    try {
        return ask(rows) ? "true" : "false";
    } catch (const std::exception &error) {
        std::string text = std::string(error.what()).substr(0, 300);
        std::replace(text.begin(), text.end(), '\n', ' ');
        return "!threw " + text;
    } catch (...) {
        return "!threw something that is no std::exception";
    }
}
}

// A sanitizer's own report takes far longer than a board does, and nobody would see it.
extern "C" void __asan_on_error() { _exit(kinarow_host::BAD_ACCESS); }
extern "C" void __ubsan_on_report() { _exit(kinarow_host::BAD_ACCESS); }
extern "C" const char *__asan_default_options() {
  return
#ifdef KINAROW_ZEROS
      "malloc_fill_byte=0:"
#endif
      "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:symbolize=0:detect_leaks=0";
}

// A child answers boards until one of them ends it. That board gets an error, and a new child goes on with the next.
int main() {
  using namespace kinarow_host;
  std::vector<std::string> all;
  static char board[1 << 14];
  while (fgets(board, sizeof board, boards)) all.push_back(board);
  setvbuf(answers, nullptr, _IOLBF, 0);
#ifndef KINAROW_SANITIZED
  fputs("#this compiler has no working AddressSanitizer, so a read past an array may go unnoticed\n", answers);
#endif
  struct rlimit noCoreFiles = {0, 0};
  setrlimit(RLIMIT_CORE, &noCoreFiles);
  void *shared = mmap(nullptr, sizeof(size_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  auto &next = *(volatile size_t *) shared;
  for (int crashes = 0; next < all.size() && crashes < MOST_CRASHES; next = next + 1, crashes++) {
    if (fork() == 0) {
      for (; next < all.size(); next = next + 1) fprintf(answers, "%s\n", answer(all[next].c_str()).c_str());
      _exit(0);
    }
    int status = 0;
    waitpid(-1, &status, 0);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT) {
      fputs("!aborted, as on an index out of range or a failed assertion\n", answers);
    } else if (WIFSIGNALED(status)) {
      fprintf(answers, "!crashed: %s\n", strsignal(WTERMSIG(status)));
    } else if (WEXITSTATUS(status) == BAD_ACCESS) {
      fputs("!accessed memory that is not its own, as past the end of an array (AddressSanitizer)\n", answers);
    } else {
      _exit(WEXITSTATUS(status));
    }
  }
  if (next < all.size()) fprintf(answers, "#stopped after %d crashes\n.\n", MOST_CRASHES);
  _exit(0);
}

using namespace std;
#define main kinarow_own_main
#include "solution.inc"

bool kinarow_host::ask(kinarow_host::Rows &kinarow_rows) { return KINAROW_OWNER validTicTacToe(kinarow_rows); }
