#pragma once

/// ssh puts its questions to the program in SSH_ASKPASS, and for the window's connections that is Stepwatch
/// itself. So a secret goes from a short-lived process straight to ssh.
namespace stepwatch::cli {

/// Shows the question in `argv`, and prints the answer.
int answerSsh(int argc, char** argv);

} // namespace stepwatch::cli
