#pragma once

namespace stepwatch {

/// The process that is this one's parent at the moment when the object is made.
class ParentProcess {
public:
    ParentProcess();

    /// Asks it to end. Does nothing if it has ended already, since its id may be another's by now.
    void terminate() const;

private:
    int m_pid;
};

} // namespace stepwatch
