<document>
  <sentences docid="written_fs10">
    <amr id="written_fs10.1" order="1" />
    <amr id="written_fs10.2" order="2" />
    <amr id="written_fs10.3" order="3" />
    <amr id="written_fs10.4" order="4" />
    <amr id="written_fs10.5" order="5" />
    <amr id="written_fs10.6" order="6" />
    <amr id="written_fs10.7" order="7" />
    <amr id="written_fs10.8" order="8" />
    <amr id="written_fs10.9" order="9" />
    <amr id="written_fs10.10" order="10" />
    <amr id="written_fs10.11" order="11" />
    <amr id="written_fs10.12" order="12" />
    <amr id="written_fs10.13" order="13" />
    <amr id="written_fs10.14" order="14" />
    <amr id="written_fs10.15" order="15" />
    <amr id="written_fs10.16" order="16" />
    <amr id="written_fs10.17" order="17" />
    <amr id="written_fs10.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs10.1" variable="v" concept="video" />
        <mention id="written_fs10.2" variable="i" concept="it" />
        <mention id="written_fs10.4" variable="t" concept="tape" />
        <mention id="written_fs10.5" variable="f" concept="footage" />
        <mention id="written_fs10.6" variable="i" concept="it" />
        <mention id="written_fs10.13" variable="c" concept="clip" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs10.1" variable="a" concept="arrest-01" />
        <implicitrole id="written_fs10.12" parentvariable="i" parentconcept="investigate-01" argument="ARG1" />
        <mention id="written_fs10.13" variable="c2" concept="confront-01" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fs10.1" parentvariable="a" parentconcept="arrest-01" argument="ARG1" />
        <mention id="written_fs10.2" variable="p3" concept="person" />
        <mention id="written_fs10.3" variable="p2" concept="person" />
        <mention id="written_fs10.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs10.2" variable="p2" concept="person" />
        <mention id="written_fs10.3" variable="p" concept="person" />
        <implicitrole id="written_fs10.3" parentvariable="l" parentconcept="lunge-01" argument="ARG1" />
        <mention id="written_fs10.5" variable="p2" concept="person" />
        <mention id="written_fs10.10" variable="p" concept="person" />
        <mention id="written_fs10.11" variable="h" concept="he" />
        <mention id="written_fs10.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs10.2" variable="p" concept="punch-01" />
        <mention id="written_fs10.7" variable="b2" concept="beat-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs10.2" variable="p4" concept="person" />
        <mention id="written_fs10.8" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs10.3" variable="r" concept="report" />
        <mention id="written_fs10.8" variable="s2" concept="story" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs10.5" variable="c" concept="charge-05" />
        <mention id="written_fs10.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs10.7" variable="i" concept="i" />
        <mention id="written_fs10.9" variable="i" concept="i" />
        <mention id="written_fs10.14" variable="i" concept="i" />
        <mention id="written_fs10.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs10.13" variable="t" concept="thing" />
        <mention id="written_fs10.14" variable="p" concept="part" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs10.15" variable="c2" concept="camera" />
        <mention id="written_fs10.16" variable="t" concept="they" />
        <mention id="written_fs10.17" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fs10.15" variable="w" concept="we" />
        <mention id="written_fs10.16" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fs10.17" variable="d" concept="drop-01" />
        <implicitrole id="written_fs10.18" parentvariable="c2" parentconcept="cause-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
