<document>
  <sentences docid="written_fs12">
    <amr id="written_fs12.1" order="1" />
    <amr id="written_fs12.2" order="2" />
    <amr id="written_fs12.3" order="3" />
    <amr id="written_fs12.4" order="4" />
    <amr id="written_fs12.5" order="5" />
    <amr id="written_fs12.6" order="6" />
    <amr id="written_fs12.7" order="7" />
    <amr id="written_fs12.8" order="8" />
    <amr id="written_fs12.9" order="9" />
    <amr id="written_fs12.10" order="10" />
    <amr id="written_fs12.11" order="11" />
    <amr id="written_fs12.12" order="12" />
    <amr id="written_fs12.13" order="13" />
    <amr id="written_fs12.14" order="14" />
    <amr id="written_fs12.15" order="15" />
    <amr id="written_fs12.16" order="16" />
    <amr id="written_fs12.17" order="17" />
    <amr id="written_fs12.18" order="18" />
    <amr id="written_fs12.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs12.1" variable="i" concept="i" />
        <mention id="written_fs12.2" variable="i" concept="i" />
        <mention id="written_fs12.2" variable="i2" concept="i" />
        <mention id="written_fs12.4" variable="i2" concept="i" />
        <mention id="written_fs12.5" variable="i" concept="i" />
        <mention id="written_fs12.6" variable="i" concept="i" />
        <mention id="written_fs12.7" variable="i" concept="i" />
        <mention id="written_fs12.8" variable="i" concept="i" />
        <mention id="written_fs12.14" variable="y" concept="you" />
        <mention id="written_fs12.16" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs12.1" variable="m" concept="monetary-quantity" />
        <mention id="written_fs12.3" variable="c" concept="cash" />
        <mention id="written_fs12.4" variable="i" concept="it" />
        <mention id="written_fs12.6" variable="m" concept="money" />
        <mention id="written_fs12.6" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs12.1" variable="t" concept="tractor" />
        <implicitrole id="written_fs12.5" parentvariable="a3" parentconcept="advertise-01" argument="ARG1" />
        <implicitrole id="written_fs12.16" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs12.2" variable="d" concept="deputy" />
        <mention id="written_fs12.3" variable="h" concept="he" />
        <mention id="written_fs12.4" variable="h" concept="he" />
        <mention id="written_fs12.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs12.6" variable="c2" concept="case-03" />
        <mention id="written_fs12.6" variable="c3" concept="case-03" />
        <implicitrole id="written_fs12.13" parentvariable="l" parentconcept="lose-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs12.7" variable="o" concept="offer-01" />
        <mention id="written_fs12.8" variable="i2" concept="it" />
        <mention id="written_fs12.13" variable="o" concept="offer-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs12.7" variable="p2" concept="paper" />
        <implicitrole id="written_fs12.14" parentvariable="s" parentconcept="sign-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs12.9" variable="t" concept="this" />
        <mention id="written_fs12.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs12.11" variable="d" concept="department" />
        <mention id="written_fs12.13" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs12.13" variable="i" concept="i" />
        <mention id="written_fs12.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs12.18" variable="i" concept="i" />
        <mention id="written_fs12.19" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
