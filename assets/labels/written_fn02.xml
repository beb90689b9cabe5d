<document>
  <sentences docid="written_fn02">
    <amr id="written_fn02.1" order="1" />
    <amr id="written_fn02.2" order="2" />
    <amr id="written_fn02.3" order="3" />
    <amr id="written_fn02.4" order="4" />
    <amr id="written_fn02.5" order="5" />
    <amr id="written_fn02.6" order="6" />
    <amr id="written_fn02.7" order="7" />
    <amr id="written_fn02.8" order="8" />
    <amr id="written_fn02.9" order="9" />
    <amr id="written_fn02.10" order="10" />
    <amr id="written_fn02.11" order="11" />
    <amr id="written_fn02.12" order="12" />
    <amr id="written_fn02.13" order="13" />
    <amr id="written_fn02.14" order="14" />
    <amr id="written_fn02.15" order="15" />
    <amr id="written_fn02.16" order="16" />
    <amr id="written_fn02.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fn02.1" variable="p" concept="person" />
        <implicitrole id="written_fn02.3" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_fn02.4" variable="h" concept="he" />
        <implicitrole id="written_fn02.4" parentvariable="s4" parentconcept="sentence-01" argument="ARG0" />
        <mention id="written_fn02.10" variable="m" concept="man" />
        <mention id="written_fn02.13" variable="h" concept="he" />
        <mention id="written_fn02.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fn02.1" variable="p2" concept="person" />
        <implicitrole id="written_fn02.3" parentvariable="p" parentconcept="prosecute-01" argument="ARG1" />
        <mention id="written_fn02.4" variable="d" concept="defendant" />
        <implicitrole id="written_fn02.4" parentvariable="s4" parentconcept="sentence-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fn02.1" variable="p3" concept="person" />
        <mention id="written_fn02.4" variable="g" concept="girl" />
        <mention id="written_fn02.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fn02.1" variable="g" concept="give-01" />
        <mention id="written_fn02.4" variable="s4" concept="sentence-01" />
        <mention id="written_fn02.5" variable="s" concept="sentence-01" />
        <implicitrole id="written_fn02.7" parentvariable="a2" parentconcept="appeal-01" argument="ARG1" />
        <mention id="written_fn02.9" variable="t" concept="this" />
        <mention id="written_fn02.10" variable="i" concept="it" />
        <mention id="written_fn02.14" variable="r2" concept="rule-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fn02.1" variable="p4" concept="petition-01" />
        <mention id="written_fn02.2" variable="i2" concept="it" />
        <implicitrole id="written_fn02.5" parentvariable="s2" parentconcept="sign-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fn02.2" variable="i" concept="i" />
        <mention id="written_fn02.15" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fn02.6" variable="w" concept="we" />
        <mention id="written_fn02.11" variable="w" concept="we" />
        <mention id="written_fn02.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fn02.7" variable="s" concept="state" />
        <mention id="written_fn02.11" variable="s" concept="state" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fn02.7" variable="a2" concept="appeal-01" />
        <mention id="written_fn02.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fn02.10" variable="t" concept="thing" />
        <mention id="written_fn02.10" variable="w" concept="way" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fn02.11" variable="p" concept="person" />
        <mention id="written_fn02.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fn02.11" variable="e" concept="elect-01" />
        <implicitrole id="written_fn02.11" parentvariable="p2" parentconcept="point-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fn02.12" variable="e" concept="elect-01" />
        <mention id="written_fn02.12" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fn02.13" variable="a" concept="apologize-01" />
        <mention id="written_fn02.14" variable="a2" concept="apologize-01" />
        <mention id="written_fn02.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fn02.13" variable="r" concept="remark-01" />
        <mention id="written_fn02.14" variable="r" concept="remark-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fn02.16" variable="t" concept="they" />
        <mention id="written_fn02.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_fn02.16" variable="s" concept="signature" />
        <mention id="written_fn02.17" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
