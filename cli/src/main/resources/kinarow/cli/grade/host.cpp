// Runs a LeetCode 794 solution on the boards that arrive on standard input.
// An error on a board is reported as one line that starts with "!".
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
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <unistd.h>

// All of the host comes before the solution, whose macros may redefine anything.
namespace kinarow_host {
using Rows = std::vector<std::string>;
bool ask(Rows &rows);

// The solution keeps the standard streams, which lead nowhere even for its static objects; the host talks through copies.
FILE *const boards = fdopen(dup(0), "r");
FILE *const answers = fdopen(dup(1), "w");
const int nowhere = open("/dev/null", O_RDWR);
const int silenced = dup2(nowhere, 0) + dup2(nowhere, 1) + dup2(nowhere, 2);

sigjmp_buf recovery;

void recoverFromCrashes() {
    static char spare[1 << 16];
    stack_t stack = {};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = [](int number) { siglongjmp(recovery, number); };
    action.sa_flags = SA_ONSTACK;
    for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) sigaction(number, &action, nullptr);
}

std::string answer(const char *board) {
    Rows rows(1);
    for (; *board && *board != '\n'; board++) {
        if (*board == '/') rows.emplace_back();
        else rows.back() += *board == '.' ? ' ' : *board;
    }
    if (int number = sigsetjmp(recovery, 1)) {
        return number == SIGABRT ? "!aborted, as on an index out of range or a failed assertion" : std::string("!crashed: ") + strsignal(number);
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

int main() {
    using namespace kinarow_host;
    recoverFromCrashes();
    static char board[1 << 14];
    while (fgets(board, sizeof board, boards)) {
        fprintf(answers, "%s\n", answer(board).c_str());
        fflush(answers);
    }
    _exit(0);
}

using namespace std;
#define main kinarow_own_main
#include "solution.inc"

bool kinarow_host::ask(kinarow_host::Rows &kinarow_rows) { return KINAROW_OWNER validTicTacToe(kinarow_rows); }
