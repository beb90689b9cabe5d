<document>
  <sentences docid="written_na03">
    <amr id="written_na03.1" order="1" />
    <amr id="written_na03.2" order="2" />
    <amr id="written_na03.3" order="3" />
    <amr id="written_na03.4" order="4" />
    <amr id="written_na03.5" order="5" />
    <amr id="written_na03.6" order="6" />
    <amr id="written_na03.7" order="7" />
    <amr id="written_na03.8" order="8" />
    <amr id="written_na03.9" order="9" />
    <amr id="written_na03.10" order="10" />
    <amr id="written_na03.11" order="11" />
    <amr id="written_na03.12" order="12" />
    <amr id="written_na03.13" order="13" />
    <amr id="written_na03.14" order="14" />
    <amr id="written_na03.15" order="15" />
    <amr id="written_na03.16" order="16" />
    <amr id="written_na03.17" order="17" />
    <amr id="written_na03.18" order="18" />
    <amr id="written_na03.19" order="19" />
    <amr id="written_na03.20" order="20" />
    <amr id="written_na03.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na03.1" variable="y" concept="you" />
        <mention id="written_na03.4" variable="y" concept="you" />
        <mention id="written_na03.5" variable="y" concept="you" />
        <mention id="written_na03.6" variable="y" concept="you" />
        <mention id="written_na03.8" variable="y" concept="you" />
        <mention id="written_na03.9" variable="y" concept="you" />
        <mention id="written_na03.10" variable="y" concept="you" />
        <mention id="written_na03.11" variable="y" concept="you" />
        <implicitrole id="written_na03.13" parentvariable="e" parentconcept="eject-01" argument="ARG0" />
        <implicitrole id="written_na03.13" parentvariable="c" parentconcept="connect-01" argument="ARG0" />
        <mention id="written_na03.14" variable="y" concept="you" />
        <mention id="written_na03.15" variable="y" concept="you" />
        <mention id="written_na03.17" variable="y" concept="you" />
        <mention id="written_na03.18" variable="y" concept="you" />
        <mention id="written_na03.19" variable="y" concept="you" />
        <implicitrole id="written_na03.20" parentvariable="s" parentconcept="scroll-01" argument="ARG0" />
        <implicitrole id="written_na03.20" parentvariable="c" parentconcept="check-01" argument="ARG0" />
        <mention id="written_na03.21" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na03.1" variable="b" concept="back-up-04" />
        <mention id="written_na03.2" variable="t" concept="that" />
        <implicitrole id="written_na03.3" parentvariable="a2" parentconcept="advise-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na03.1" variable="l" concept="laptop" />
        <mention id="written_na03.13" variable="l" concept="laptop" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na03.2" variable="i" concept="i" />
        <mention id="written_na03.3" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na03.4" variable="c" concept="computer" />
        <mention id="written_na03.12" variable="m" concept="machine" />
        <implicitrole id="written_na03.13" parentvariable="e" parentconcept="eject-01" argument="ARG2" />
        <mention id="written_na03.19" variable="l" concept="laptop" />
        <mention id="written_na03.21" variable="m" concept="machine" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na03.4" variable="d" concept="drive" />
        <mention id="written_na03.5" variable="i" concept="it" />
        <mention id="written_na03.9" variable="d2" concept="drive" />
        <implicitrole id="written_na03.10" parentvariable="t2" parentconcept="transfer-01" argument="ARG2" />
        <mention id="written_na03.13" variable="d" concept="disk" />
        <mention id="written_na03.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na03.5" variable="l" concept="library" />
        <mention id="written_na03.8" variable="l" concept="library" />
        <mention id="written_na03.9" variable="i" concept="it" />
        <implicitrole id="written_na03.10" parentvariable="t2" parentconcept="transfer-01" argument="ARG1" />
        <mention id="written_na03.17" variable="l" concept="library" />
        <implicitrole id="written_na03.17" parentvariable="o2" parentconcept="open-01" argument="ARG1" />
        <implicitrole id="written_na03.18" parentvariable="u" parentconcept="upgrade-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na03.6" variable="a" concept="app" />
        <mention id="written_na03.7" variable="p2" concept="program" />
        <mention id="written_na03.18" variable="a2" concept="app" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na03.7" variable="c2" concept="copy-01" />
        <mention id="written_na03.10" variable="t2" concept="transfer-01" />
        <implicitrole id="written_na03.10" parentvariable="l" parentconcept="lie-08" argument="ARG3" />
        <mention id="written_na03.13" variable="c2" concept="copy-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na03.11" variable="c" concept="close-01" />
        <mention id="written_na03.12" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na03.14" variable="f" concept="format-01" />
        <mention id="written_na03.16" variable="f" concept="format-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na03.18" variable="u" concept="upgrade-02" />
        <mention id="written_na03.19" variable="u2" concept="upgrade-02" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_na03.18" variable="o" concept="offer-01" />
        <implicitrole id="written_na03.18" parentvariable="a3" parentconcept="accept-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
