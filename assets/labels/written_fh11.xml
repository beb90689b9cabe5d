<document>
  <sentences docid="written_fh11">
    <amr id="written_fh11.1" order="1" />
    <amr id="written_fh11.2" order="2" />
    <amr id="written_fh11.3" order="3" />
    <amr id="written_fh11.4" order="4" />
    <amr id="written_fh11.5" order="5" />
    <amr id="written_fh11.6" order="6" />
    <amr id="written_fh11.7" order="7" />
    <amr id="written_fh11.8" order="8" />
    <amr id="written_fh11.9" order="9" />
    <amr id="written_fh11.10" order="10" />
    <amr id="written_fh11.11" order="11" />
    <amr id="written_fh11.12" order="12" />
    <amr id="written_fh11.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh11.1" variable="a2" concept="animal" />
        <implicitrole id="written_fh11.1" parentvariable="s" parentconcept="surgery-01" argument="ARG1" />
        <mention id="written_fh11.2" variable="s" concept="she" />
        <mention id="written_fh11.5" variable="s2" concept="she" />
        <mention id="written_fh11.8" variable="s" concept="she" />
        <mention id="written_fh11.10" variable="s" concept="she" />
        <mention id="written_fh11.11" variable="s" concept="she" />
        <mention id="written_fh11.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh11.1" variable="v" concept="vet" />
        <mention id="written_fh11.6" variable="v" concept="vet" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh11.1" variable="s" concept="surgery-01" />
        <implicitrole id="written_fh11.2" parentvariable="p" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_fh11.11" variable="o" concept="op" />
        <implicitrole id="written_fh11.12" parentvariable="p3" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_fh11.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh11.2" variable="c" concept="company" />
        <mention id="written_fh11.3" variable="t" concept="they" />
        <mention id="written_fh11.5" variable="t" concept="they" />
        <mention id="written_fh11.6" variable="t" concept="they" />
        <mention id="written_fh11.7" variable="t" concept="they" />
        <implicitrole id="written_fh11.7" parentvariable="c2" parentconcept="cost-01" argument="ARG3" />
        <mention id="written_fh11.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh11.2" variable="l" concept="limp-01" />
        <mention id="written_fh11.3" variable="t2" concept="that" />
        <mention id="written_fh11.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh11.2" variable="l2" concept="leg" />
        <mention id="written_fh11.11" variable="l3" concept="leg" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh11.5" variable="i" concept="i" />
        <implicitrole id="written_fh11.11" parentvariable="f" parentconcept="fight-01" argument="ARG0" />
        <mention id="written_fh11.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh11.7" variable="o" concept="ombudsman" />
        <mention id="written_fh11.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fh11.9" variable="h" concept="he" />
        <mention id="written_fh11.9" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fh11.9" variable="w" concept="we" />
        <mention id="written_fh11.9" variable="w2" concept="we" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
