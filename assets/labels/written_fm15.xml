<document>
  <sentences docid="written_fm15">
    <amr id="written_fm15.1" order="1" />
    <amr id="written_fm15.2" order="2" />
    <amr id="written_fm15.3" order="3" />
    <amr id="written_fm15.4" order="4" />
    <amr id="written_fm15.5" order="5" />
    <amr id="written_fm15.6" order="6" />
    <amr id="written_fm15.7" order="7" />
    <amr id="written_fm15.8" order="8" />
    <amr id="written_fm15.9" order="9" />
    <amr id="written_fm15.10" order="10" />
    <amr id="written_fm15.11" order="11" />
    <amr id="written_fm15.12" order="12" />
    <amr id="written_fm15.13" order="13" />
    <amr id="written_fm15.14" order="14" />
    <amr id="written_fm15.15" order="15" />
    <amr id="written_fm15.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm15.1" variable="i" concept="i" />
        <mention id="written_fm15.2" variable="i" concept="i" />
        <mention id="written_fm15.3" variable="i" concept="i" />
        <mention id="written_fm15.4" variable="i" concept="i" />
        <mention id="written_fm15.5" variable="i" concept="i" />
        <mention id="written_fm15.6" variable="i" concept="i" />
        <mention id="written_fm15.11" variable="y" concept="you" />
        <mention id="written_fm15.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm15.1" variable="m" concept="marry-01" />
        <implicitrole id="written_fm15.6" parentvariable="b" parentconcept="ban-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm15.1" variable="a3" concept="amendment" />
        <mention id="written_fm15.6" variable="b" concept="ban-01" />
        <mention id="written_fm15.10" variable="a3" concept="amendment" />
        <mention id="written_fm15.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm15.1" variable="s" concept="state" />
        <mention id="written_fm15.13" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm15.2" variable="d" concept="define-01" />
        <implicitrole id="written_fm15.2" parentvariable="c" parentconcept="change-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm15.3" variable="p" concept="person" />
        <implicitrole id="written_fm15.3" parentvariable="t3" parentconcept="treat-03" argument="ARG1" />
        <mention id="written_fm15.4" variable="b2" concept="boy" />
        <mention id="written_fm15.15" variable="p" concept="person" />
        <mention id="written_fm15.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm15.3" variable="h2" concept="hospital" />
        <mention id="written_fm15.4" variable="t" concept="they" />
        <mention id="written_fm15.8" variable="h2" concept="hospital" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm15.3" variable="p2" concept="person" />
        <implicitrole id="written_fm15.4" parentvariable="i2" parentconcept="instead-of-91" argument="ARG2" />
        <mention id="written_fm15.5" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm15.6" variable="p" concept="person" />
        <mention id="written_fm15.10" variable="w" concept="woman" />
        <mention id="written_fm15.13" variable="s4" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm15.6" variable="s" concept="strike-down-08" />
        <mention id="written_fm15.10" variable="t2" concept="throw-01" />
        <implicitrole id="written_fm15.14" parentvariable="s" parentconcept="stay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm15.8" variable="t" concept="they" />
        <mention id="written_fm15.16" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fm15.15" variable="d" concept="do-02" />
        <mention id="written_fm15.16" variable="a3" concept="ask-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
