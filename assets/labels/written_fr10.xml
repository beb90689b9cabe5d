<document>
  <sentences docid="written_fr10">
    <amr id="written_fr10.1" order="1" />
    <amr id="written_fr10.2" order="2" />
    <amr id="written_fr10.3" order="3" />
    <amr id="written_fr10.4" order="4" />
    <amr id="written_fr10.5" order="5" />
    <amr id="written_fr10.6" order="6" />
    <amr id="written_fr10.7" order="7" />
    <amr id="written_fr10.8" order="8" />
    <amr id="written_fr10.9" order="9" />
    <amr id="written_fr10.10" order="10" />
    <amr id="written_fr10.11" order="11" />
    <amr id="written_fr10.12" order="12" />
    <amr id="written_fr10.13" order="13" />
    <amr id="written_fr10.14" order="14" />
    <amr id="written_fr10.15" order="15" />
    <amr id="written_fr10.16" order="16" />
    <amr id="written_fr10.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr10.1" variable="b" concept="ban-01" />
        <implicitrole id="written_fr10.2" parentvariable="s" parentconcept="same-01" argument="ARG2" />
        <mention id="written_fr10.6" variable="l" concept="law" />
        <mention id="written_fr10.9" variable="m2" concept="measure" />
        <implicitrole id="written_fr10.17" parentvariable="d2" parentconcept="debate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr10.1" variable="v" concept="veil" />
        <mention id="written_fr10.3" variable="g" concept="garment" />
        <mention id="written_fr10.4" variable="i" concept="it" />
        <mention id="written_fr10.12" variable="i" concept="it" />
        <mention id="written_fr10.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr10.1" variable="c" concept="country" />
        <mention id="written_fr10.4" variable="c" concept="country" />
        <mention id="written_fr10.7" variable="c" concept="country" />
        <implicitrole id="written_fr10.17" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr10.2" variable="p" concept="person" />
        <implicitrole id="written_fr10.2" parentvariable="s3" parentconcept="support-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr10.2" variable="g" concept="government-organization" />
        <implicitrole id="written_fr10.2" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr10.4" variable="p" concept="person" />
        <mention id="written_fr10.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr10.4" variable="w" concept="wear-01" />
        <implicitrole id="written_fr10.5" parentvariable="f" parentconcept="force-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr10.6" variable="p" concept="penalty" />
        <mention id="written_fr10.6" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr10.6" variable="y2" concept="you" />
        <mention id="written_fr10.7" variable="p" concept="person" />
        <mention id="written_fr10.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr10.7" variable="w" concept="we" />
        <mention id="written_fr10.9" variable="w" concept="we" />
        <mention id="written_fr10.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr10.11" variable="i" concept="i" />
        <mention id="written_fr10.13" variable="i" concept="i" />
        <mention id="written_fr10.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr10.11" variable="p" concept="person" />
        <mention id="written_fr10.12" variable="s" concept="she" />
        <mention id="written_fr10.13" variable="s" concept="she" />
        <mention id="written_fr10.14" variable="s2" concept="she" />
        <mention id="written_fr10.15" variable="s" concept="she" />
        <mention id="written_fr10.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr10.13" variable="w" concept="wrong-04" />
        <mention id="written_fr10.13" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fr10.13" variable="b" concept="ban-01" />
        <mention id="written_fr10.14" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fr10.15" variable="i" concept="i" />
        <implicitrole id="written_fr10.15" parentvariable="d" parentconcept="differ-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fr10.16" variable="l" concept="lift-01" />
        <implicitrole id="written_fr10.16" parentvariable="o" parentconcept="object-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
