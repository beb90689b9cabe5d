<document>
  <sentences docid="written_fg29">
    <amr id="written_fg29.1" order="1" />
    <amr id="written_fg29.2" order="2" />
    <amr id="written_fg29.3" order="3" />
    <amr id="written_fg29.4" order="4" />
    <amr id="written_fg29.5" order="5" />
    <amr id="written_fg29.6" order="6" />
    <amr id="written_fg29.7" order="7" />
    <amr id="written_fg29.8" order="8" />
    <amr id="written_fg29.9" order="9" />
    <amr id="written_fg29.10" order="10" />
    <amr id="written_fg29.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg29.1" variable="r" concept="rice" />
        <implicitrole id="written_fg29.2" parentvariable="t2" parentconcept="test-01" argument="ARG1" />
        <mention id="written_fg29.3" variable="i" concept="it" />
        <mention id="written_fg29.8" variable="s" concept="seed" />
        <mention id="written_fg29.9" variable="g" concept="grain" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg29.1" variable="c" concept="child" />
        <mention id="written_fg29.9" variable="k" concept="kid" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg29.2" variable="a" concept="activist" />
        <mention id="written_fg29.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg29.2" variable="t" concept="tear-up-04" />
        <mention id="written_fg29.3" variable="d" concept="destroy-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg29.4" variable="i" concept="i" />
        <mention id="written_fg29.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg29.4" variable="g2" concept="group" />
        <mention id="written_fg29.5" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg29.5" variable="t3" concept="trust-02" />
        <mention id="written_fg29.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg29.7" variable="s" concept="scientist" />
        <mention id="written_fg29.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg29.7" variable="w" concept="work-01" />
        <mention id="written_fg29.8" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fg29.10" variable="p2" concept="poverty" />
        <mention id="written_fg29.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fg29.10" variable="p" concept="problem" />
        <implicitrole id="written_fg29.11" parentvariable="a2" parentconcept="agree-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
