<document>
  <sentences docid="written_fe21">
    <amr id="written_fe21.1" order="1" />
    <amr id="written_fe21.2" order="2" />
    <amr id="written_fe21.3" order="3" />
    <amr id="written_fe21.4" order="4" />
    <amr id="written_fe21.5" order="5" />
    <amr id="written_fe21.6" order="6" />
    <amr id="written_fe21.7" order="7" />
    <amr id="written_fe21.8" order="8" />
    <amr id="written_fe21.9" order="9" />
    <amr id="written_fe21.10" order="10" />
    <amr id="written_fe21.11" order="11" />
    <amr id="written_fe21.12" order="12" />
    <amr id="written_fe21.13" order="13" />
    <amr id="written_fe21.14" order="14" />
    <amr id="written_fe21.15" order="15" />
    <amr id="written_fe21.16" order="16" />
    <amr id="written_fe21.17" order="17" />
    <amr id="written_fe21.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe21.1" variable="i" concept="i" />
        <mention id="written_fe21.3" variable="i" concept="i" />
        <mention id="written_fe21.5" variable="i" concept="i" />
        <mention id="written_fe21.6" variable="i" concept="i" />
        <mention id="written_fe21.7" variable="i" concept="i" />
        <mention id="written_fe21.9" variable="y" concept="you" />
        <mention id="written_fe21.11" variable="y" concept="you" />
        <mention id="written_fe21.12" variable="y" concept="you" />
        <mention id="written_fe21.16" variable="i" concept="i" />
        <mention id="written_fe21.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_fe21.1" parentvariable="l" parentconcept="let-01" argument="ARG0" />
        <mention id="written_fe21.2" variable="t" concept="they" />
        <implicitrole id="written_fe21.4" parentvariable="g" parentconcept="give-01" argument="ARG0" />
        <mention id="written_fe21.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe21.1" variable="l" concept="let-01" />
        <implicitrole id="written_fe21.5" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="written_fe21.9" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="written_fe21.10" parentvariable="f" parentconcept="find-out-03" argument="ARG1" />
        <implicitrole id="written_fe21.16" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="written_fe21.17" parentvariable="g" parentconcept="guess-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe21.2" variable="p" concept="person" />
        <mention id="written_fe21.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe21.2" variable="m" concept="man" />
        <mention id="written_fe21.3" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe21.5" variable="p" concept="person" />
        <mention id="written_fe21.6" variable="s3" concept="she" />
        <mention id="written_fe21.8" variable="s" concept="she" />
        <mention id="written_fe21.9" variable="s2" concept="she" />
        <mention id="written_fe21.10" variable="s" concept="she" />
        <mention id="written_fe21.16" variable="s" concept="she" />
        <mention id="written_fe21.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe21.6" variable="a" concept="and" />
        <mention id="written_fe21.7" variable="t" concept="that" />
        <mention id="written_fe21.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe21.8" variable="w" concept="we" />
        <mention id="written_fe21.18" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe21.10" variable="p2" concept="person" />
        <mention id="written_fe21.13" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fe21.11" variable="a" concept="agree-01" />
        <mention id="written_fe21.12" variable="i" concept="it" />
        <implicitrole id="written_fe21.12" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="written_fe21.18" variable="a" concept="agree-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fe21.12" variable="l2" concept="lawyer" />
        <mention id="written_fe21.15" variable="l" concept="lawyer" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fe21.14" variable="o" concept="over" />
        <mention id="written_fe21.15" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
