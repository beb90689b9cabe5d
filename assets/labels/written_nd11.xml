<document>
  <sentences docid="written_nd11">
    <amr id="written_nd11.1" order="1" />
    <amr id="written_nd11.2" order="2" />
    <amr id="written_nd11.3" order="3" />
    <amr id="written_nd11.4" order="4" />
    <amr id="written_nd11.5" order="5" />
    <amr id="written_nd11.6" order="6" />
    <amr id="written_nd11.7" order="7" />
    <amr id="written_nd11.8" order="8" />
    <amr id="written_nd11.9" order="9" />
    <amr id="written_nd11.10" order="10" />
    <amr id="written_nd11.11" order="11" />
    <amr id="written_nd11.12" order="12" />
    <amr id="written_nd11.13" order="13" />
    <amr id="written_nd11.14" order="14" />
    <amr id="written_nd11.15" order="15" />
    <amr id="written_nd11.16" order="16" />
    <amr id="written_nd11.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd11.1" variable="p" concept="pump" />
        <mention id="written_nd11.2" variable="u" concept="unit" />
        <mention id="written_nd11.11" variable="m" concept="machine" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd11.2" variable="f" concept="fluid" />
        <mention id="written_nd11.3" variable="i" concept="it" />
        <mention id="written_nd11.4" variable="v" concept="vapour" />
        <mention id="written_nd11.5" variable="i" concept="it" />
        <mention id="written_nd11.6" variable="g" concept="gas" />
        <mention id="written_nd11.7" variable="i" concept="it" />
        <mention id="written_nd11.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd11.3" variable="c" concept="coil" />
        <mention id="written_nd11.10" variable="c" concept="coil" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd11.4" variable="c" concept="compressor" />
        <mention id="written_nd11.9" variable="c" concept="compressor" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd11.4" variable="s" concept="squeeze-01" />
        <mention id="written_nd11.5" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd11.6" variable="c2" concept="condense-01" />
        <mention id="written_nd11.7" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd11.10" variable="a" concept="and" />
        <mention id="written_nd11.11" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd11.10" variable="f" concept="frost" />
        <mention id="written_nd11.12" variable="i" concept="ice" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd11.11" variable="r" concept="run-04" />
        <mention id="written_nd11.12" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd11.12" variable="c" concept="cloud" />
        <mention id="written_nd11.13" variable="c2" concept="cloud" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd11.12" variable="s" concept="steam" />
        <mention id="written_nd11.17" variable="s" concept="steam" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd11.13" variable="i" concept="i" />
        <mention id="written_nd11.15" variable="i" concept="i" />
        <mention id="written_nd11.16" variable="i2" concept="i" />
        <mention id="written_nd11.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd11.13" variable="c" concept="customer" />
        <mention id="written_nd11.15" variable="s" concept="she" />
        <mention id="written_nd11.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nd11.13" variable="b" concept="brigade" />
        <mention id="written_nd11.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nd11.13" variable="c3" concept="call-02" />
        <implicitrole id="written_nd11.15" parentvariable="f" parentconcept="fault-01" argument="ARG2" />
        <mention id="written_nd11.16" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
