<document>
  <sentences docid="written_fe25">
    <amr id="written_fe25.1" order="1" />
    <amr id="written_fe25.2" order="2" />
    <amr id="written_fe25.3" order="3" />
    <amr id="written_fe25.4" order="4" />
    <amr id="written_fe25.5" order="5" />
    <amr id="written_fe25.6" order="6" />
    <amr id="written_fe25.7" order="7" />
    <amr id="written_fe25.8" order="8" />
    <amr id="written_fe25.9" order="9" />
    <amr id="written_fe25.10" order="10" />
    <amr id="written_fe25.11" order="11" />
    <amr id="written_fe25.12" order="12" />
    <amr id="written_fe25.13" order="13" />
    <amr id="written_fe25.14" order="14" />
    <amr id="written_fe25.15" order="15" />
    <amr id="written_fe25.16" order="16" />
    <amr id="written_fe25.17" order="17" />
    <amr id="written_fe25.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe25.1" variable="i" concept="i" />
        <mention id="written_fe25.6" variable="i" concept="i" />
        <mention id="written_fe25.7" variable="y" concept="you" />
        <mention id="written_fe25.8" variable="y" concept="you" />
        <mention id="written_fe25.9" variable="y" concept="you" />
        <mention id="written_fe25.10" variable="i" concept="i" />
        <mention id="written_fe25.16" variable="y" concept="you" />
        <mention id="written_fe25.16" variable="y2" concept="you" />
        <mention id="written_fe25.17" variable="i" concept="i" />
        <mention id="written_fe25.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe25.1" variable="h" concept="home" />
        <implicitrole id="written_fe25.6" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
        <implicitrole id="written_fe25.18" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe25.2" variable="p" concept="person" />
        <mention id="written_fe25.4" variable="s" concept="she" />
        <mention id="written_fe25.5" variable="s" concept="she" />
        <mention id="written_fe25.6" variable="s2" concept="she" />
        <mention id="written_fe25.10" variable="s" concept="she" />
        <mention id="written_fe25.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe25.2" variable="p2" concept="person" />
        <mention id="written_fe25.3" variable="h2" concept="he" />
        <mention id="written_fe25.4" variable="h" concept="he" />
        <mention id="written_fe25.5" variable="h" concept="he" />
        <mention id="written_fe25.14" variable="h2" concept="he" />
        <implicitrole id="written_fe25.15" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe25.4" variable="w" concept="wrist" />
        <mention id="written_fe25.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe25.4" variable="y" concept="yank-01" />
        <mention id="written_fe25.8" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe25.8" variable="t3" concept="team" />
        <mention id="written_fe25.9" variable="t" concept="they" />
        <implicitrole id="written_fe25.17" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <mention id="written_fe25.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe25.8" variable="r" concept="ring-01" />
        <mention id="written_fe25.17" variable="c" concept="call-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe25.10" variable="k" concept="know-01" />
        <mention id="written_fe25.11" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fe25.12" variable="i" concept="i" />
        <mention id="written_fe25.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fe25.12" variable="r" concept="report-01" />
        <mention id="written_fe25.13" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fe25.12" variable="p2" concept="place" />
        <implicitrole id="written_fe25.12" parentvariable="l3" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fe25.15" variable="p" concept="person" />
        <mention id="written_fe25.16" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
