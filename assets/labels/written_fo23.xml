<document>
  <sentences docid="written_fo23">
    <amr id="written_fo23.1" order="1" />
    <amr id="written_fo23.2" order="2" />
    <amr id="written_fo23.3" order="3" />
    <amr id="written_fo23.4" order="4" />
    <amr id="written_fo23.5" order="5" />
    <amr id="written_fo23.6" order="6" />
    <amr id="written_fo23.7" order="7" />
    <amr id="written_fo23.8" order="8" />
    <amr id="written_fo23.9" order="9" />
    <amr id="written_fo23.10" order="10" />
    <amr id="written_fo23.11" order="11" />
    <amr id="written_fo23.12" order="12" />
    <amr id="written_fo23.13" order="13" />
    <amr id="written_fo23.14" order="14" />
    <amr id="written_fo23.15" order="15" />
    <amr id="written_fo23.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo23.1" variable="p" concept="person" />
        <mention id="written_fo23.2" variable="h2" concept="he" />
        <implicitrole id="written_fo23.2" parentvariable="p" parentconcept="pride-01" argument="ARG1" />
        <mention id="written_fo23.3" variable="h" concept="he" />
        <mention id="written_fo23.6" variable="h" concept="he" />
        <mention id="written_fo23.13" variable="h" concept="he" />
        <mention id="written_fo23.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo23.1" variable="i" concept="i" />
        <mention id="written_fo23.2" variable="i" concept="i" />
        <mention id="written_fo23.6" variable="y" concept="you" />
        <mention id="written_fo23.7" variable="y" concept="you" />
        <mention id="written_fo23.13" variable="i" concept="i" />
        <mention id="written_fo23.13" variable="i2" concept="i" />
        <mention id="written_fo23.16" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo23.1" variable="p2" concept="person" />
        <mention id="written_fo23.3" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo23.1" variable="m" concept="military" />
        <mention id="written_fo23.4" variable="t" concept="they" />
        <mention id="written_fo23.5" variable="s" concept="service" />
        <implicitrole id="written_fo23.7" parentvariable="j" parentconcept="join-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo23.3" variable="a" concept="and" />
        <mention id="written_fo23.4" variable="t2" concept="that" />
        <mention id="written_fo23.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo23.5" variable="c" concept="contract" />
        <mention id="written_fo23.6" variable="i2" concept="it" />
        <implicitrole id="written_fo23.6" parentvariable="s" parentconcept="sign-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo23.6" variable="i" concept="i" />
        <mention id="written_fo23.7" variable="i" concept="i" />
        <implicitrole id="written_fo23.7" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo23.6" variable="r" concept="read-01" />
        <mention id="written_fo23.6" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo23.7" variable="j" concept="join-01" />
        <implicitrole id="written_fo23.7" parentvariable="m" parentconcept="make-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo23.8" variable="w" concept="we" />
        <mention id="written_fo23.9" variable="w" concept="we" />
        <mention id="written_fo23.9" variable="c" concept="country" />
        <mention id="written_fo23.10" variable="w" concept="we" />
        <mention id="written_fo23.11" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo23.10" variable="c" concept="country" />
        <mention id="written_fo23.10" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo23.14" variable="i" concept="i" />
        <mention id="written_fo23.14" variable="i2" concept="i" />
        <mention id="written_fo23.15" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
