<document>
  <sentences docid="written_fl08">
    <amr id="written_fl08.1" order="1" />
    <amr id="written_fl08.2" order="2" />
    <amr id="written_fl08.3" order="3" />
    <amr id="written_fl08.4" order="4" />
    <amr id="written_fl08.5" order="5" />
    <amr id="written_fl08.6" order="6" />
    <amr id="written_fl08.7" order="7" />
    <amr id="written_fl08.8" order="8" />
    <amr id="written_fl08.9" order="9" />
    <amr id="written_fl08.10" order="10" />
    <amr id="written_fl08.11" order="11" />
    <amr id="written_fl08.12" order="12" />
    <amr id="written_fl08.13" order="13" />
    <amr id="written_fl08.14" order="14" />
    <amr id="written_fl08.15" order="15" />
    <amr id="written_fl08.16" order="16" />
    <amr id="written_fl08.17" order="17" />
    <amr id="written_fl08.18" order="18" />
    <amr id="written_fl08.19" order="19" />
    <amr id="written_fl08.20" order="20" />
    <amr id="written_fl08.21" order="21" />
    <amr id="written_fl08.22" order="22" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl08.1" variable="i" concept="i" />
        <mention id="written_fl08.2" variable="i" concept="i" />
        <implicitrole id="written_fl08.2" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fl08.3" variable="i" concept="i" />
        <mention id="written_fl08.4" variable="i" concept="i" />
        <mention id="written_fl08.5" variable="i" concept="i" />
        <mention id="written_fl08.6" variable="y" concept="you" />
        <mention id="written_fl08.8" variable="y" concept="you" />
        <mention id="written_fl08.11" variable="y" concept="you" />
        <mention id="written_fl08.11" variable="y2" concept="you" />
        <mention id="written_fl08.13" variable="y" concept="you" />
        <mention id="written_fl08.14" variable="i" concept="i" />
        <mention id="written_fl08.15" variable="i" concept="i" />
        <implicitrole id="written_fl08.16" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <implicitrole id="written_fl08.16" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_fl08.18" variable="i" concept="i" />
        <mention id="written_fl08.20" variable="i" concept="i" />
        <mention id="written_fl08.21" variable="i" concept="i" />
        <mention id="written_fl08.22" variable="y" concept="you" />
        <mention id="written_fl08.22" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_fl08.1" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="written_fl08.2" variable="t" concept="they" />
        <mention id="written_fl08.5" variable="t" concept="they" />
        <mention id="written_fl08.8" variable="t" concept="they" />
        <mention id="written_fl08.19" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl08.1" variable="l" concept="let-01" />
        <implicitrole id="written_fl08.14" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="written_fl08.16" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="written_fl08.18" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="written_fl08.20" parentvariable="s2" parentconcept="sorry-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl08.2" variable="p" concept="person" />
        <mention id="written_fl08.3" variable="h" concept="he" />
        <mention id="written_fl08.4" variable="h" concept="he" />
        <mention id="written_fl08.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl08.5" variable="s2" concept="something" />
        <mention id="written_fl08.8" variable="i" concept="it" />
        <mention id="written_fl08.11" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl08.11" variable="l" concept="lawyer" />
        <mention id="written_fl08.22" variable="l" concept="lawyer" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl08.13" variable="e" concept="employ-01" />
        <mention id="written_fl08.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl08.14" variable="p" concept="person" />
        <mention id="written_fl08.16" variable="s" concept="she" />
        <mention id="written_fl08.18" variable="s" concept="she" />
        <mention id="written_fl08.19" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl08.20" variable="t" concept="text-01" />
        <implicitrole id="written_fl08.21" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
        <mention id="written_fl08.22" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
