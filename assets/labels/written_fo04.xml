<document>
  <sentences docid="written_fo04">
    <amr id="written_fo04.1" order="1" />
    <amr id="written_fo04.2" order="2" />
    <amr id="written_fo04.3" order="3" />
    <amr id="written_fo04.4" order="4" />
    <amr id="written_fo04.5" order="5" />
    <amr id="written_fo04.6" order="6" />
    <amr id="written_fo04.7" order="7" />
    <amr id="written_fo04.8" order="8" />
    <amr id="written_fo04.9" order="9" />
    <amr id="written_fo04.10" order="10" />
    <amr id="written_fo04.11" order="11" />
    <amr id="written_fo04.12" order="12" />
    <amr id="written_fo04.13" order="13" />
    <amr id="written_fo04.14" order="14" />
    <amr id="written_fo04.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo04.1" variable="i" concept="i" />
        <mention id="written_fo04.2" variable="i" concept="i" />
        <mention id="written_fo04.3" variable="i" concept="i" />
        <mention id="written_fo04.4" variable="i2" concept="i" />
        <mention id="written_fo04.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo04.1" variable="i2" concept="invade-01" />
        <implicitrole id="written_fo04.1" parentvariable="s2" parentconcept="support-01" argument="ARG1" />
        <implicitrole id="written_fo04.3" parentvariable="o" parentconcept="oppose-01" argument="ARG1" />
        <mention id="written_fo04.5" variable="i" concept="it" />
        <mention id="written_fo04.11" variable="i" concept="it" />
        <mention id="written_fo04.12" variable="i2" concept="it" />
        <mention id="written_fo04.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo04.1" variable="c" concept="country" />
        <implicitrole id="written_fo04.8" parentvariable="o" parentconcept="occupy-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo04.1" variable="s" concept="say-01" />
        <mention id="written_fo04.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo04.2" variable="w" concept="weapon" />
        <implicitrole id="written_fo04.2" parentvariable="f" parentconcept="find-01" argument="ARG1" />
        <mention id="written_fo04.7" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo04.2" variable="p" concept="person" />
        <mention id="written_fo04.7" variable="h2" concept="he" />
        <mention id="written_fo04.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo04.3" variable="p" concept="person" />
        <mention id="written_fo04.4" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo04.3" variable="c" concept="call-01" />
        <implicitrole id="written_fo04.4" parentvariable="a2" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo04.4" variable="t" concept="thing" />
        <mention id="written_fo04.4" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo04.8" variable="w" concept="we" />
        <mention id="written_fo04.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo04.9" variable="p" concept="person" />
        <mention id="written_fo04.10" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo04.9" variable="f2" concept="few" />
        <implicitrole id="written_fo04.9" parentvariable="a3" parentconcept="ask-02" argument="ARG1" />
        <mention id="written_fo04.10" variable="t" concept="time" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fo04.12" variable="i" concept="i" />
        <mention id="written_fo04.13" variable="i" concept="i" />
        <implicitrole id="written_fo04.13" parentvariable="h6" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fo04.14" variable="i2" concept="i" />
        <mention id="written_fo04.15" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
