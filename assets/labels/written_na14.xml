<document>
  <sentences docid="written_na14">
    <amr id="written_na14.1" order="1" />
    <amr id="written_na14.2" order="2" />
    <amr id="written_na14.3" order="3" />
    <amr id="written_na14.4" order="4" />
    <amr id="written_na14.5" order="5" />
    <amr id="written_na14.6" order="6" />
    <amr id="written_na14.7" order="7" />
    <amr id="written_na14.8" order="8" />
    <amr id="written_na14.9" order="9" />
    <amr id="written_na14.10" order="10" />
    <amr id="written_na14.11" order="11" />
    <amr id="written_na14.12" order="12" />
    <amr id="written_na14.13" order="13" />
    <amr id="written_na14.14" order="14" />
    <amr id="written_na14.15" order="15" />
    <amr id="written_na14.16" order="16" />
    <amr id="written_na14.17" order="17" />
    <amr id="written_na14.18" order="18" />
    <amr id="written_na14.19" order="19" />
    <amr id="written_na14.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na14.1" variable="y" concept="you" />
        <mention id="written_na14.3" variable="y" concept="you" />
        <mention id="written_na14.4" variable="y" concept="you" />
        <mention id="written_na14.4" variable="y2" concept="you" />
        <mention id="written_na14.5" variable="y" concept="you" />
        <implicitrole id="written_na14.6" parentvariable="s" parentconcept="strap-01" argument="ARG0" />
        <mention id="written_na14.7" variable="y" concept="you" />
        <mention id="written_na14.9" variable="y" concept="you" />
        <mention id="written_na14.10" variable="y" concept="you" />
        <mention id="written_na14.10" variable="i" concept="i" />
        <mention id="written_na14.12" variable="y" concept="you" />
        <mention id="written_na14.14" variable="y" concept="you" />
        <mention id="written_na14.15" variable="y" concept="you" />
        <mention id="written_na14.16" variable="y" concept="you" />
        <mention id="written_na14.16" variable="y2" concept="you" />
        <mention id="written_na14.17" variable="y" concept="you" />
        <mention id="written_na14.19" variable="y" concept="you" />
        <mention id="written_na14.19" variable="y2" concept="you" />
        <mention id="written_na14.20" variable="y" concept="you" />
        <mention id="written_na14.20" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na14.1" variable="w2" concept="wheel" />
        <mention id="written_na14.2" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na14.3" variable="p4" concept="person" />
        <mention id="written_na14.6" variable="h2" concept="he" />
        <mention id="written_na14.7" variable="h" concept="he" />
        <mention id="written_na14.8" variable="h" concept="he" />
        <mention id="written_na14.9" variable="h" concept="he" />
        <mention id="written_na14.10" variable="h" concept="he" />
        <mention id="written_na14.11" variable="h" concept="he" />
        <implicitrole id="written_na14.11" parentvariable="a" parentconcept="advise-01" argument="ARG1" />
        <mention id="written_na14.12" variable="b2" concept="boy" />
        <mention id="written_na14.14" variable="p" concept="person" />
        <mention id="written_na14.15" variable="h3" concept="he" />
        <mention id="written_na14.17" variable="h" concept="he" />
        <mention id="written_na14.18" variable="h" concept="he" />
        <mention id="written_na14.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na14.3" variable="p" concept="pedal" />
        <mention id="written_na14.4" variable="t" concept="they" />
        <mention id="written_na14.12" variable="p2" concept="pedal" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_na14.3" parentvariable="r" parentconcept="remove-01" argument="ARG2" />
        <mention id="written_na14.7" variable="b" concept="bicycle" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na14.5" variable="l" concept="lot" />
        <mention id="written_na14.20" variable="l2" concept="lot" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na14.5" variable="s" concept="slope" />
        <mention id="written_na14.7" variable="h2" concept="hill" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na14.11" variable="p" concept="person" />
        <mention id="written_na14.11" variable="h2" concept="he" />
        <implicitrole id="written_na14.11" parentvariable="a" parentconcept="advise-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na14.16" variable="p" concept="promise-01" />
        <mention id="written_na14.17" variable="p" concept="promise-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na14.17" variable="b" concept="break-18" />
        <implicitrole id="written_na14.17" parentvariable="r" parentconcept="remember-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na14.18" variable="f" concept="fall-01" />
        <implicitrole id="written_na14.19" parentvariable="r" parentconcept="react-01" argument="ARG1" />
        <implicitrole id="written_na14.19" parentvariable="b" parentconcept="bad-07" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
