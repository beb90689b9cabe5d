<document>
  <sentences docid="written_fb02">
    <amr id="written_fb02.1" order="1" />
    <amr id="written_fb02.2" order="2" />
    <amr id="written_fb02.3" order="3" />
    <amr id="written_fb02.4" order="4" />
    <amr id="written_fb02.5" order="5" />
    <amr id="written_fb02.6" order="6" />
    <amr id="written_fb02.7" order="7" />
    <amr id="written_fb02.8" order="8" />
    <amr id="written_fb02.9" order="9" />
    <amr id="written_fb02.10" order="10" />
    <amr id="written_fb02.11" order="11" />
    <amr id="written_fb02.12" order="12" />
    <amr id="written_fb02.13" order="13" />
    <amr id="written_fb02.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb02.1" variable="i" concept="i" />
        <mention id="written_fb02.2" variable="i" concept="i" />
        <mention id="written_fb02.3" variable="i" concept="i" />
        <mention id="written_fb02.6" variable="y" concept="you" />
        <mention id="written_fb02.7" variable="y" concept="you" />
        <mention id="written_fb02.8" variable="i" concept="i" />
        <mention id="written_fb02.9" variable="y" concept="you" />
        <mention id="written_fb02.10" variable="y" concept="you" />
        <mention id="written_fb02.12" variable="i" concept="i" />
        <mention id="written_fb02.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb02.1" variable="c3" concept="cop" />
        <implicitrole id="written_fb02.1" parentvariable="p" parentconcept="pull-over-05" argument="ARG0" />
        <mention id="written_fb02.3" variable="h" concept="he" />
        <mention id="written_fb02.6" variable="h" concept="he" />
        <mention id="written_fb02.10" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb02.1" variable="p" concept="pull-over-05" />
        <mention id="written_fb02.10" variable="s" concept="stop-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb02.1" variable="t3" concept="trunk" />
        <mention id="written_fb02.6" variable="i" concept="it" />
        <implicitrole id="written_fb02.6" parentvariable="l2" parentconcept="look-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb02.2" variable="s" concept="say-01" />
        <mention id="written_fb02.9" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb02.3" variable="k" concept="keep-01" />
        <mention id="written_fb02.10" variable="d2" concept="delay-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb02.3" variable="d" concept="dog" />
        <mention id="written_fb02.4" variable="d" concept="dog" />
        <implicitrole id="written_fb02.10" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb02.4" variable="t2" concept="they" />
        <mention id="written_fb02.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fb02.6" variable="l" concept="let-01" />
        <implicitrole id="written_fb02.8" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fb02.12" variable="s" concept="seat" />
        <mention id="written_fb02.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fb02.13" variable="d" concept="department" />
        <implicitrole id="written_fb02.14" parentvariable="r" parentconcept="request-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
