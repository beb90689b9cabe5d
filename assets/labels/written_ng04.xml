<document>
  <sentences docid="written_ng04">
    <amr id="written_ng04.1" order="1" />
    <amr id="written_ng04.2" order="2" />
    <amr id="written_ng04.3" order="3" />
    <amr id="written_ng04.4" order="4" />
    <amr id="written_ng04.5" order="5" />
    <amr id="written_ng04.6" order="6" />
    <amr id="written_ng04.7" order="7" />
    <amr id="written_ng04.8" order="8" />
    <amr id="written_ng04.9" order="9" />
    <amr id="written_ng04.10" order="10" />
    <amr id="written_ng04.11" order="11" />
    <amr id="written_ng04.12" order="12" />
    <amr id="written_ng04.13" order="13" />
    <amr id="written_ng04.14" order="14" />
    <amr id="written_ng04.15" order="15" />
    <amr id="written_ng04.16" order="16" />
    <amr id="written_ng04.17" order="17" />
    <amr id="written_ng04.18" order="18" />
    <amr id="written_ng04.19" order="19" />
    <amr id="written_ng04.20" order="20" />
    <amr id="written_ng04.21" order="21" />
    <amr id="written_ng04.22" order="22" />
    <amr id="written_ng04.23" order="23" />
    <amr id="written_ng04.24" order="24" />
    <amr id="written_ng04.25" order="25" />
    <amr id="written_ng04.26" order="26" />
    <amr id="written_ng04.27" order="27" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ng04.1" variable="p" concept="person" />
        <mention id="written_ng04.4" variable="p" concept="person" />
        <mention id="written_ng04.9" variable="s" concept="she" />
        <mention id="written_ng04.10" variable="y" concept="you" />
        <mention id="written_ng04.12" variable="s" concept="she" />
        <implicitrole id="written_ng04.13" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_ng04.14" variable="y" concept="you" />
        <mention id="written_ng04.22" variable="p" concept="person" />
        <implicitrole id="written_ng04.22" parentvariable="s" parentconcept="send-02" argument="ARG1" />
        <implicitrole id="written_ng04.22" parentvariable="w2" parentconcept="wear-01" argument="ARG0" />
        <mention id="written_ng04.23" variable="s" concept="she" />
        <mention id="written_ng04.24" variable="s2" concept="she" />
        <mention id="written_ng04.26" variable="i" concept="i" />
        <implicitrole id="written_ng04.27" parentvariable="c" parentconcept="come-01" argument="ARG1" />
        <implicitrole id="written_ng04.27" parentvariable="h" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ng04.1" variable="p2" concept="person" />
        <mention id="written_ng04.5" variable="p" concept="person" />
        <mention id="written_ng04.22" variable="w" concept="woman" />
        <mention id="written_ng04.23" variable="w" concept="woman" />
        <implicitrole id="written_ng04.23" parentvariable="t3" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ng04.1" variable="p3" concept="person" />
        <mention id="written_ng04.1" variable="p4" concept="person" />
        <mention id="written_ng04.2" variable="s2" concept="she" />
        <mention id="written_ng04.3" variable="s" concept="she" />
        <mention id="written_ng04.10" variable="p" concept="person" />
        <implicitrole id="written_ng04.12" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <mention id="written_ng04.13" variable="p" concept="person" />
        <mention id="written_ng04.15" variable="y" concept="you" />
        <mention id="written_ng04.16" variable="i" concept="i" />
        <mention id="written_ng04.17" variable="s2" concept="she" />
        <mention id="written_ng04.23" variable="p" concept="person" />
        <mention id="written_ng04.25" variable="p" concept="person" />
        <mention id="written_ng04.26" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ng04.1" variable="s3" concept="sandwich" />
        <mention id="written_ng04.27" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ng04.5" variable="t" concept="they" />
        <mention id="written_ng04.8" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ng04.6" variable="b2" concept="bill-01" />
        <mention id="written_ng04.7" variable="b" concept="bill" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ng04.7" variable="w" concept="watch" />
        <mention id="written_ng04.8" variable="i" concept="it" />
        <mention id="written_ng04.9" variable="i" concept="it" />
        <mention id="written_ng04.19" variable="w" concept="watch" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ng04.8" variable="p" concept="person" />
        <mention id="written_ng04.20" variable="p" concept="person" />
        <mention id="written_ng04.21" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ng04.11" variable="p" concept="person" />
        <mention id="written_ng04.14" variable="h2" concept="he" />
        <mention id="written_ng04.17" variable="h" concept="he" />
        <mention id="written_ng04.18" variable="h2" concept="he" />
        <mention id="written_ng04.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ng04.13" variable="b3" concept="boat" />
        <mention id="written_ng04.25" variable="b" concept="boat" />
        <implicitrole id="written_ng04.25" parentvariable="l" parentconcept="look-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ng04.15" variable="t" concept="this" />
        <mention id="written_ng04.18" variable="a2" concept="affair-02" />
        <implicitrole id="written_ng04.20" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <mention id="written_ng04.22" variable="t2" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
