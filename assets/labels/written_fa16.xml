<document>
  <sentences docid="written_fa16">
    <amr id="written_fa16.1" order="1" />
    <amr id="written_fa16.2" order="2" />
    <amr id="written_fa16.3" order="3" />
    <amr id="written_fa16.4" order="4" />
    <amr id="written_fa16.5" order="5" />
    <amr id="written_fa16.6" order="6" />
    <amr id="written_fa16.7" order="7" />
    <amr id="written_fa16.8" order="8" />
    <amr id="written_fa16.9" order="9" />
    <amr id="written_fa16.10" order="10" />
    <amr id="written_fa16.11" order="11" />
    <amr id="written_fa16.12" order="12" />
    <amr id="written_fa16.13" order="13" />
    <amr id="written_fa16.14" order="14" />
    <amr id="written_fa16.15" order="15" />
    <amr id="written_fa16.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa16.1" variable="i" concept="i" />
        <mention id="written_fa16.2" variable="i" concept="i" />
        <mention id="written_fa16.3" variable="i" concept="i" />
        <mention id="written_fa16.5" variable="y" concept="you" />
        <mention id="written_fa16.6" variable="i" concept="i" />
        <mention id="written_fa16.15" variable="p" concept="person" />
        <mention id="written_fa16.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa16.1" variable="f" concept="furlough-01" />
        <mention id="written_fa16.5" variable="v" concept="vacation" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fa16.1" parentvariable="f" parentconcept="furlough-01" argument="ARG0" />
        <mention id="written_fa16.3" variable="a2" concept="agency" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa16.3" variable="p" concept="person" />
        <implicitrole id="written_fa16.3" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa16.5" variable="g" concept="get-01" />
        <mention id="written_fa16.6" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa16.7" variable="s" concept="shutdown" />
        <mention id="written_fa16.8" variable="i" concept="it" />
        <mention id="written_fa16.15" variable="m2" concept="mess" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa16.7" variable="g" concept="government-organization" />
        <mention id="written_fa16.8" variable="t" concept="they" />
        <implicitrole id="written_fa16.8" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fa16.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa16.12" variable="l" concept="lock-01" />
        <mention id="written_fa16.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa16.13" variable="r" concept="ranger" />
        <mention id="written_fa16.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fa16.15" variable="c" concept="call-02" />
        <mention id="written_fa16.16" variable="t3" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
