<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-stepwatch-workspace">
    <comment>Stepwatch workspace</comment>
    <comment xml:lang="de">Stepwatch-Arbeitsbereich</comment>
    <comment xml:lang="zh_CN">Stepwatch 工作区</comment>
    <sub-class-of type="application/json"/>
    <icon name="stepwatch"/>
    <glob pattern="*.stepwatch"/>
  </mime-type>
</mime-info>
