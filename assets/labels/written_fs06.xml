<document>
  <sentences docid="written_fs06">
    <amr id="written_fs06.1" order="1" />
    <amr id="written_fs06.2" order="2" />
    <amr id="written_fs06.3" order="3" />
    <amr id="written_fs06.4" order="4" />
    <amr id="written_fs06.5" order="5" />
    <amr id="written_fs06.6" order="6" />
    <amr id="written_fs06.7" order="7" />
    <amr id="written_fs06.8" order="8" />
    <amr id="written_fs06.9" order="9" />
    <amr id="written_fs06.10" order="10" />
    <amr id="written_fs06.11" order="11" />
    <amr id="written_fs06.12" order="12" />
    <amr id="written_fs06.13" order="13" />
    <amr id="written_fs06.14" order="14" />
    <amr id="written_fs06.15" order="15" />
    <amr id="written_fs06.16" order="16" />
    <amr id="written_fs06.17" order="17" />
    <amr id="written_fs06.18" order="18" />
    <amr id="written_fs06.19" order="19" />
    <amr id="written_fs06.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs06.1" variable="p" concept="person" />
        <mention id="written_fs06.20" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs06.1" variable="r" concept="rule-01" />
        <implicitrole id="written_fs06.1" parentvariable="a3" parentconcept="appeal-01" argument="ARG1" />
        <mention id="written_fs06.4" variable="r" concept="rule-01" />
        <mention id="written_fs06.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs06.1" variable="p2" concept="program" />
        <mention id="written_fs06.8" variable="t" concept="this" />
        <mention id="written_fs06.9" variable="p2" concept="program" />
        <mention id="written_fs06.14" variable="p" concept="policy-01" />
        <mention id="written_fs06.19" variable="p" concept="practice-01" />
        <mention id="written_fs06.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs06.1" variable="c2" concept="city" />
        <mention id="written_fs06.1" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs06.2" variable="p" concept="police" />
        <mention id="written_fs06.6" variable="c" concept="cop" />
        <mention id="written_fs06.7" variable="t2" concept="they" />
        <implicitrole id="written_fs06.10" parentvariable="p2" parentconcept="put-01" argument="ARG0" />
        <mention id="written_fs06.12" variable="t2" concept="they" />
        <mention id="written_fs06.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs06.4" variable="i" concept="i" />
        <mention id="written_fs06.5" variable="i" concept="i" />
        <mention id="written_fs06.9" variable="y" concept="you" />
        <mention id="written_fs06.14" variable="y" concept="you" />
        <mention id="written_fs06.15" variable="i" concept="i" />
        <mention id="written_fs06.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs06.7" variable="g" concept="gun" />
        <implicitrole id="written_fs06.7" parentvariable="l2" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs06.8" variable="f" concept="fall-01" />
        <mention id="written_fs06.9" variable="d" concept="decline-02" />
        <implicitrole id="written_fs06.9" parentvariable="c2" parentconcept="credit-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs06.9" variable="i" concept="i" />
        <mention id="written_fs06.10" variable="i" concept="i" />
        <mention id="written_fs06.13" variable="i" concept="i" />
        <mention id="written_fs06.15" variable="y" concept="you" />
        <mention id="written_fs06.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs06.10" variable="p" concept="person" />
        <mention id="written_fs06.11" variable="h3" concept="he" />
        <mention id="written_fs06.12" variable="h" concept="he" />
        <mention id="written_fs06.13" variable="h" concept="he" />
        <mention id="written_fs06.16" variable="h" concept="he" />
        <implicitrole id="written_fs06.16" parentvariable="s" parentconcept="shoot-02" argument="ARG1" />
        <mention id="written_fs06.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs06.13" variable="t" concept="talk-01" />
        <implicitrole id="written_fs06.13" parentvariable="m2" parentconcept="make-02" argument="ARG1" />
        <mention id="written_fs06.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fs06.15" variable="c" concept="complain-01" />
        <mention id="written_fs06.17" variable="o" concept="one" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
