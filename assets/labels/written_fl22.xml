<document>
  <sentences docid="written_fl22">
    <amr id="written_fl22.1" order="1" />
    <amr id="written_fl22.2" order="2" />
    <amr id="written_fl22.3" order="3" />
    <amr id="written_fl22.4" order="4" />
    <amr id="written_fl22.5" order="5" />
    <amr id="written_fl22.6" order="6" />
    <amr id="written_fl22.7" order="7" />
    <amr id="written_fl22.8" order="8" />
    <amr id="written_fl22.9" order="9" />
    <amr id="written_fl22.10" order="10" />
    <amr id="written_fl22.11" order="11" />
    <amr id="written_fl22.12" order="12" />
    <amr id="written_fl22.13" order="13" />
    <amr id="written_fl22.14" order="14" />
    <amr id="written_fl22.15" order="15" />
    <amr id="written_fl22.16" order="16" />
    <amr id="written_fl22.17" order="17" />
    <amr id="written_fl22.18" order="18" />
    <amr id="written_fl22.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl22.1" variable="i" concept="i" />
        <mention id="written_fl22.2" variable="i" concept="i" />
        <mention id="written_fl22.3" variable="i" concept="i" />
        <mention id="written_fl22.4" variable="i" concept="i" />
        <mention id="written_fl22.5" variable="i2" concept="i" />
        <mention id="written_fl22.9" variable="y" concept="you" />
        <mention id="written_fl22.11" variable="y" concept="you" />
        <mention id="written_fl22.13" variable="y" concept="you" />
        <mention id="written_fl22.14" variable="y" concept="you" />
        <mention id="written_fl22.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl22.1" variable="h" concept="hurt-01" />
        <mention id="written_fl22.2" variable="i2" concept="it" />
        <implicitrole id="written_fl22.3" parentvariable="r" parentconcept="report-01" argument="ARG1" />
        <mention id="written_fl22.5" variable="i" concept="it" />
        <mention id="written_fl22.7" variable="i" concept="it" />
        <mention id="written_fl22.11" variable="i" concept="it" />
        <mention id="written_fl22.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl22.1" variable="f" concept="foreman" />
        <mention id="written_fl22.2" variable="h" concept="he" />
        <mention id="written_fl22.3" variable="h" concept="he" />
        <mention id="written_fl22.14" variable="f" concept="foreman" />
        <implicitrole id="written_fl22.15" parentvariable="t" parentconcept="thank-01" argument="ARG0" />
        <mention id="written_fl22.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl22.1" variable="c" concept="compressor" />
        <mention id="written_fl22.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl22.2" variable="s" concept="say-01" />
        <mention id="written_fl22.4" variable="d" concept="do-02" />
        <mention id="written_fl22.11" variable="l" concept="lie-08" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl22.3" variable="b" concept="bonus" />
        <mention id="written_fl22.19" variable="b" concept="bonus" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl22.8" variable="p" concept="person" />
        <mention id="written_fl22.9" variable="h" concept="he" />
        <mention id="written_fl22.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl22.9" variable="b" concept="back-up-04" />
        <implicitrole id="written_fl22.10" parentvariable="w" parentconcept="want-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl22.11" variable="t3" concept="truth" />
        <mention id="written_fl22.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fl22.15" variable="t" concept="thank-01" />
        <mention id="written_fl22.18" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
